name: kefu_xiaojiadian
description: 厨房小家电旗舰店
language: zh
intents:
  order_status:
    description: 查订单
    examples: [到哪了, 发货了吗, 查下订单, 怎么还不到]
    required: [orderId]
    optional: [product, orderDate]
  return_goods:
    description: 退货
    examples: [我要退货, 不好用退了, 申请退款, 退掉]
    required: [orderId]
    optional: [pickupDate, refund]
  replace_model:
    description: 换别的型号
    examples: [想换个型号, 换大容量的, 换一款, 补差价换]
    required: [replacement]
    optional: [product]
  buy:
    description: 购买
    examples: [再买一台, 下单, 我想买, 帮我拍一个]
    required: [product]
    optional: [quantity, deliveryDate]
entities:
  orderId: {type: pattern, description: 订单号, pattern: '[A-Z]-\d{6}'}
  product:
    type: text
    description: 已买或要买的商品
    examples: [破壁机, 四升电饭煲, 多功能料理锅, 胶囊咖啡机, 面包机, 迷你电炖盅, 和面机, 三明治机]
  replacement:
    type: text
    description: 想换成的商品
    examples: [静音破壁机, 五升IH电饭煲, 分体电火锅, 半自动咖啡机, 厨师机, 隔水炖锅, 台式烤箱, 可视空气炸锅]
  orderDate: {type: date, description: 下单日期, prefer: past}
  pickupDate: {type: date, description: 退换货取件日期}
  deliveryDate: {type: date, description: 新货送达日期}
  quantity: {type: integer, description: 台数}
  refund: {type: money, description: 退款金额}
  receiver:
    type: text
    description: 收货人
    examples: [蔡晓丽, 韩志刚, 玛依拉, 徐子航, Peter Wu, 潘金凤, 梁爽, 罗永福]
  address:
    type: text
    description: 收货地址
    examples: [海曙区中山西路138号, 万科魅力之城9栋, 顺德区大良凤翔路, 回龙观龙锦苑四区, 高新区天府五街, 幸福家园2单元, 西固区福利路, 滨江一号B座]
