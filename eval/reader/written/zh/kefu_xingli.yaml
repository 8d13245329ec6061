name: kefu_xingli
description: 箱包旗舰店
language: zh
intents:
  spare_part:
    description: 申请配件
    examples: [轮子坏了, 要个拉杆, 补配件, 密码锁坏了]
    required: [parts]
    optional: [product, purchased]
  swap_size:
    description: 换尺寸
    examples: [箱子太小, 换大一号, 上不了飞机, 换尺寸]
    required: [size_wanted]
    optional: [size_received]
  cancel_order:
    description: 取消订单
    examples: [取消订单, 拍错了, 别发了, 不要了]
    required: [order_number]
    optional: [refund_sum]
entities:
  order_number: {type: pattern, description: 订单号, pattern: '\d{4}-\d{4}'}
  product:
    type: text
    description: 箱包名称
    examples: [铝框拉杆箱, 前开盖登机箱, 商务双肩包, 牛津布软箱, 儿童骑行箱, 托特包, 折叠旅行袋, 宽拉杆行李箱]
  size_received: {type: integer, description: 收到的箱子是几寸}
  size_wanted: {type: integer, description: 想要几寸}
  parts:
    type: choice
    description: 需要的配件
    values:
      轮子: [万向轮]
      拉杆: []
      密码锁: []
      提手: []
    many: true
  purchased: {type: date, description: 购买日期, prefer: past}
  deliver_on: {type: date, description: 需要送到的日期}
  refund_sum: {type: money, description: 退款数额}
  recipient:
    type: text
    description: 收件人
    examples: [苗可可, 项东, 纪晓岚, 安德烈, 池小雨, 樊国良, Grace Tan, 宫琳]
