name: kefu_neiyi
description: 内衣袜品家居服店
language: zh
intents:
  换货:
    description: 换尺码
    examples: [太紧了换一件, 换码, 买小了, 想换大的]
    required: [订单编号, 换后尺码]
    optional: [原尺码]
  复购:
    description: 再次购买
    examples: [再来几双, 回购, 照上次的再买, 下单睡衣]
    required: [品名]
    optional: [数量, 颜色]
  退款:
    description: 退款
    examples: [退款, 不要了, 退掉, 申请退钱]
    required: [订单编号]
    optional: [退款数额]
entities:
  订单编号: {type: pattern, description: 订单编号, pattern: 'N\d{8}'}
  品名:
    type: text
    description: 商品名
    examples: [无痕文胸, 德绒保暖套装, 纯棉中筒袜, 珊瑚绒睡袍, 莫代尔内裤, 光腿神器, 运动背心, 真丝吊带睡裙]
  原尺码:
    type: choice
    description: 买到的尺码
    values:
      S: []
      M: []
      L: []
      XL: []
      XXL: []
  换后尺码:
    type: choice
    description: 想换的尺码
    values:
      S: []
      M: []
      L: []
      XL: []
      XXL: []
  颜色:
    type: choice
    description: 要买的颜色
    values:
      黑色: []
      肤色: []
      灰色: []
      白色: []
      粉色: []
    many: true
  数量: {type: integer, description: 数量}
  购买日: {type: date, description: 购买的日期, prefer: past}
  到货日: {type: date, description: 希望到货日期}
  退款数额: {type: money, description: 退款数额}
  已拆封: {type: boolean, description: 包装是否拆过}
