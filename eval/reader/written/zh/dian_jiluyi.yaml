name: dian_jiluyi
description: 行车记录仪和车载用品店，合作门店安装
language: zh
intents:
  orderGoods:
    description: 购买车品
    examples: [买个记录仪, 要一套脚垫, 再加个充气泵, 下单]
    required: [goodsName, carNow]
    optional: [storageWanted, options]
  bookFitting:
    description: 预约到店安装
    examples: [去哪装, 约个安装, 换家门店, 改安装时间]
    required: [shop, fitDate]
    optional: [fitTime, carNow]
  swapGoods:
    description: 换货
    examples: [内存发错了, 换了车要换型号, 不适配, 想换大容量]
    required: [orderNum]
    optional: [goodsName, storageGot, storageWanted, carBefore, carNow]
  refundOrder:
    description: 退货退款
    examples: [不要了, 装不上退掉, 申请退款, 退货]
    required: [orderNum]
    optional: [goodsName, orderDate]
entities:
  orderNum: {type: pattern, pattern: 'CP\d{6}', description: 订单号}
  goodsName: {type: text, description: 商品, examples: [前后双录记录仪, 流媒体后视镜, 全包围脚垫, 车载充气泵, 胎压监测器, 后备箱垫, 应急启动电源, 无线充支架]}
  carNow: {type: text, description: 现在要装的车, examples: [比亚迪宋PLUS, 大众朗逸, Model Y, 本田雅阁, 理想L7, 哈弗H6, 丰田凯美瑞, 五菱缤果]}
  carBefore: {type: text, description: 以前的车或下单时错选的车, examples: [日产轩逸, 别克英朗, 吉利帝豪, 大众速腾, 长安CS75, 本田飞度, 福特福克斯, Model 3]}
  storageGot: {type: choice, description: 收到的内存卡容量, values: [32G, 64G, 128G, 256G]}
  storageWanted: {type: choice, description: 想要的内存卡容量, values: [32G, 64G, 128G, 256G]}
  options: {type: choice, many: true, description: 选装件, values: {降压线: [], 后摄像头: [后摄], 静电贴: [], 读卡器: []}}
  shop: {type: text, description: 安装门店, examples: [城西汽配城店, 机场路店, 龙岗中心城店, 北二环店, 宝山万达店, 学院路店, 开发区旗舰店, 东站店]}
  fitDate: {type: date, description: 安装日期}
  fitTime: {type: time, description: 到店时间}
  orderDate: {type: date, prefer: past, description: 下单日期}
