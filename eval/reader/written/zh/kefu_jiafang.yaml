name: kefu_jiafang
description: 家纺床品店
language: zh
intents:
  退换:
    description: 退换床品
    examples: [尺寸买错, 想换一套, 掉色要退, 四件套不合适]
    required: [商品名]
    optional: [买到的床宽, 需要的床宽, 处理]
  选购:
    description: 选购床品
    examples: [买床被子, 想要四件套, 结婚用的, 下单枕头]
    required: [商品名]
    optional: [被重, 送达]
  催单:
    description: 催发货
    examples: [还没发, 催催, 物流停了, 啥时到]
    required: [订单]
    optional: [拍下日期]
entities:
  商品名:
    type: text
    description: 商品
    examples: [全棉磨毛四件套, 桑蚕丝被, 95鹅绒被, 牛奶绒毯, 大红婚庆六件套, 乳胶枕, 水洗棉床笠, 学生三件套]
  买到的床宽: {type: number, description: 已买商品适用的床宽，米}
  需要的床宽: {type: number, description: 家里床的实际宽度，米}
  被重: {type: integer, description: 被子几斤}
  处理:
    type: choice
    description: 退还是换
    values:
      退货: [退]
      换货: [换]
  订单: {type: pattern, description: 订单号, pattern: 'JF\d{8}'}
  拍下日期: {type: date, description: 下单日期, prefer: past}
  送达: {type: date, description: 期望送达日期}
  下过水: {type: boolean, description: 是否洗过}
