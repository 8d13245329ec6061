name: fuzhuang
description: 服装网店的售后
language: zh
intents:
  换货:
    description: 换尺码或换颜色
    examples: [我要换货, 衣服小了能换吗, 想换个颜色, 帮我换大一号的]
    required: [订单号, 想要尺码]
    optional: [商品, 收到尺码, 想要颜色, 上门取件]
  退货:
    description: 退货退款
    examples: [这件不要了, 申请退货退款, 怎么退啊, 不喜欢想退掉]
    required: [订单号, 退货原因]
    optional: [商品, 购买日期, 退款金额, 上门取件]
  催发货:
    description: 查询或催促发货
    examples: [怎么还不发货, 我的单子啥时候发, 帮我催一下, 发了没有]
    required: [订单号]
    optional: [商品, 购买日期]
entities:
  订单号: {type: pattern, description: 订单编号, pattern: '\d{10}'}
  商品:
    type: text
    description: 要处理的商品
    examples: [白色羽绒服, 高腰阔腿裤, 法式碎花连衣裙, 男士polo衫, 加绒卫衣, 羊毛大衣, 儿童防晒衣, 真丝睡裙, 马面裙, oversize牛仔外套, 鲨鱼裤, V领针织开衫]
  收到尺码:
    type: choice
    description: 顾客手上这件的尺码
    values:
      S: [小号]
      M: [中号]
      L: [大号]
      XL: [加大]
      XXL: [2XL]
  想要尺码:
    type: choice
    description: 要换成的尺码
    values:
      S: [小号]
      M: [中号]
      L: [大号]
      XL: [加大]
      XXL: [2XL]
  想要颜色:
    type: choice
    description: 要换成的颜色
    values: [黑色, 白色, 卡其色, 藏青, 粉色]
  购买日期: {type: date, description: 下单的日子, prefer: past}
  退货原因:
    type: choice
    description: 为什么退
    values:
      质量问题: [破损]
      不合身: []
      色差: []
      发错货: []
      不喜欢: []
  退款金额: {type: money, description: 要求退回的钱}
  上门取件: {type: boolean, description: 是否让快递员上门取}
