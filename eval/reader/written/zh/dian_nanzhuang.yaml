name: dian_nanzhuang
description: 男装休闲服饰网店
language: zh
intents:
  exchangeSize:
    description: 换尺码
    examples: [裤子紧了要换, 换大一码, 尺码不合身, 想调个号]
    required: [requestedSize]
    optional: [garment, currentSize, orderNumber, color]
  returnGoods:
    description: 退货
    examples: [这件退掉, 不喜欢要退, 申请退货, 起球了不要了]
    required: [orderNumber]
    optional: [garment, orderedOn, returnWay, tagsOn]
  whereIsOrder:
    description: 查快递
    examples: [衣服到哪了, 发货了没, 快递不动了, 还要几天到]
    required: [orderNumber]
    optional: [garment, orderedOn, neededBy]
  placeOrder:
    description: 买衣服
    examples: [来一件, 再买条裤子, 帮我下单, 想要这款]
    required: [garment, requestedSize]
    optional: [color, pieces, neededBy]
entities:
  orderNumber: {type: pattern, pattern: 'N\d{9}', description: 订单号}
  garment: {type: text, description: 哪件衣服, examples: [直筒牛仔裤, 牛津纺衬衫, 连帽卫衣, 半高领毛衣, 工装夹克, 双面呢大衣, 灯芯绒长裤, 翻领POLO衫]}
  currentSize: {type: choice, description: 现在手里的码, values: [M, L, XL, 2XL, 3XL]}
  requestedSize: {type: choice, description: 要发的码, values: [M, L, XL, 2XL, 3XL]}
  color: {type: choice, description: 要发的颜色, values: {黑色: [], 卡其: [], 藏青: [深蓝], 军绿: [], 浅灰: []}}
  pieces: {type: integer, description: 购买件数}
  orderedOn: {type: date, prefer: past, description: 下单日}
  neededBy: {type: date, description: 最晚哪天要收到}
  returnWay: {type: choice, description: 怎么寄回, values: {上门取件: [上门拿], 自己寄: [自行寄回], 送到门店: [门店退]}}
  tagsOn: {type: boolean, description: 吊牌是否还在}
