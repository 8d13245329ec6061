name: kefu_yurongfu
description: 羽绒服品牌网店
language: zh
intents:
  换货:
    description: 换尺码
    examples: [码小了, 想换大一码, 穿不下, 换个号]
    required: [要换尺码]
    optional: [收到尺码, 款式]
  退货:
    description: 退货退款
    examples: [退了, 不合适要退, 跑绒退货, 申请退款]
    required: [订单号]
    optional: [取件日, 取件地址]
  查件:
    description: 查物流
    examples: [发货没, 快递到哪, 预售几号发, 还没到]
    required: [订单号]
    optional: [下单日期]
entities:
  订单号: {type: pattern, description: 订单号, pattern: '[A-Z]{2}\d{6}'}
  款式:
    type: text
    description: 衣服款式
    examples: [长款鹅绒服, 短款面包服, 轻薄羽绒马甲, 连帽派克服, 儿童羽绒裤, 黑色工装羽绒服, 立领内胆, 白色收腰大衣]
  收到尺码:
    type: choice
    description: 顾客收到的尺码
    values:
      S: [小号]
      M: [中号]
      L: [大号]
      XL: []
      XXL: []
  要换尺码:
    type: choice
    description: 顾客想要的尺码
    values:
      S: [小号]
      M: [中号]
      L: [大号]
      XL: []
      XXL: []
  下单日期: {type: date, description: 下单的那天, prefer: past}
  取件日: {type: date, description: 快递上门取件的那天}
  取件地址:
    type: text
    description: 上门取件地址
    examples: [理工大学南区7号楼, 环球中心E3前台, 书香门第12栋, 东直门内大街9号, 融侨锦城3期, 文化路55号院, 星光天地A座, 红旗小区2单元]
  吊牌完好: {type: boolean, description: 吊牌是否还在}
