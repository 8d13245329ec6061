name: kefu_zaixianyao
description: 隐形眼镜美瞳店
language: zh
intents:
  回购:
    description: 购买镜片
    examples: [回购, 买日抛, 再来几盒, 下单美瞳]
    required: [镜片]
    optional: [盒数, 左眼, 右眼]
  度数错:
    description: 度数发错
    examples: [度数不对, 发错度数, 戴着看不清, 换度数]
    required: [订单号]
    optional: [发来度数]
  退未拆:
    description: 退未拆封的
    examples: [没拆的退掉, 囤多了, 退几盒, 申请退货]
    required: [退的盒数]
    optional: [购买日]
entities:
  镜片:
    type: text
    description: 镜片名称
    examples: [硅水凝胶日抛, 奶茶棕半年抛, 水润月抛, 散光定制片, 小直径黑环, 双周抛, 混血灰日抛, 高透氧透明片]
  左眼: {type: integer, description: 左眼度数}
  右眼: {type: integer, description: 右眼度数}
  发来度数: {type: integer, description: 错发来的度数}
  盒数: {type: integer, description: 买几盒}
  退的盒数: {type: integer, description: 退几盒}
  订单号: {type: pattern, description: 订单号, pattern: 'YX\d{6}'}
  购买日: {type: date, description: 购买日期, prefer: past}
  到货日: {type: date, description: 希望到货日}
  赠品:
    type: choice
    description: 赠品
    values:
      护理液: []
      镜盒: []
      润眼液: []
      佩戴棒: []
    many: true
