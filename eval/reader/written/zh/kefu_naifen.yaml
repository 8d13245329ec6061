name: kefu_naifen
description: 母婴店奶粉纸尿裤客服
language: zh
intents:
  exchange:
    description: 换段数或尺码
    examples: [段数买错了, 想换段, 纸尿裤小了, 能换吗]
    required: [新段数]
    optional: [原段数, order_id]
  buy:
    description: 购买
    examples: [再来几罐, 我要囤货, 下单奶粉, 买纸尿裤]
    required: [goods]
    optional: [罐数, arrive_by]
  logistics:
    description: 查物流
    examples: [到哪了, 清关了吗, 还没发货, 查快递]
    required: [order_id]
    optional: [paid_on]
entities:
  order_id: {type: pattern, description: 订单号, pattern: 'MY\d{7}'}
  goods:
    type: text
    description: 商品
    examples: [有机羊奶粉, 超薄拉拉裤, 水解蛋白奶粉, 高铁米粉, 婴儿湿巾, 宽口径奶瓶, A2奶粉, 维D滴剂]
  原段数:
    type: choice
    description: 已经买到手的段数
    values:
      1段: [一段]
      2段: [二段]
      3段: [三段]
  新段数:
    type: choice
    description: 要换成的段数
    values:
      1段: [一段]
      2段: [二段]
      3段: [三段]
  罐数: {type: integer, description: 买几罐或几件}
  paid_on: {type: date, description: 付款日期, prefer: past}
  arrive_by: {type: date, description: 希望哪天送达}
  opened: {type: boolean, description: 是否已开封}
  contact_phone: {type: phone, description: 收货人手机}
