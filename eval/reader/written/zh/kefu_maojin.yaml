name: kefu_maojin
description: 家居日用百货店
language: zh
intents:
  补发:
    description: 漏发补发
    examples: [少发了, 漏了一件, 没收到赠品, 补发一下]
    required: [物品]
    optional: [应发数, 实收数]
  退货:
    description: 退货
    examples: [退货, 尺寸不对要退, 有味道退掉, 不要了]
    required: [订单号]
    optional: [退回方式, 退款]
  下单:
    description: 购买
    examples: [再买几个, 下单, 想买收纳箱, 帮我拍]
    required: [物品]
    optional: [购买数, 送达日]
  查物流:
    description: 查物流
    examples: [到哪了, 发了没, 查快递, 几时到]
    required: [订单号]
    optional: [下单日]
entities:
  物品:
    type: text
    description: 商品
    examples: [透明收纳箱, 纯棉浴巾, 平板拖把, 垃圾袋, 硅藻泥地垫, 折叠脏衣篮, 真空压缩袋, 防滑拖鞋]
  应发数: {type: integer, description: 订单上应有的数量}
  实收数: {type: integer, description: 实际收到的数量}
  购买数: {type: integer, description: 新买的数量}
  订单号: {type: pattern, description: 订单号, pattern: '[A-Z]\d{7}'}
  下单日: {type: date, description: 下单日期, prefer: past}
  送达日: {type: date, description: 希望送达的日期}
  退回方式:
    type: choice
    description: 退货方式
    values:
      上门取件: []
      驿站自寄: []
      快递柜: []
  退款: {type: money, description: 退款金额}
  手机: {type: phone, description: 收货手机号}
