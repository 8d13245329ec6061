name: kefu_luying
description: 户外露营装备店
language: zh
intents:
  buy_gear:
    description: 购买装备
    examples: [买顶帐篷, 想要睡袋, 下单天幕, 配一套装备]
    required: [gear]
    optional: [qty, need_by]
  rent_gear:
    description: 租装备
    examples: [租帐篷, 能租吗, 周末租一套, 租两天]
    required: [gear, rent_start]
    optional: [rent_end, add_ons]
  return_item:
    description: 退货
    examples: [退货, 质量不行要退, 不想要了, 退掉这个]
    required: [order_ref]
    optional: [delivered_on]
entities:
  gear:
    type: text
    description: 装备名称
    examples: [隧道帐, 黑胶天幕, 羽绒睡袋, 蛋卷桌, 碳纤登山杖, 65升背包, 卡式炉, 自动充气垫]
  qty: {type: integer, description: 件数}
  party_size: {type: integer, description: 一起去的人数}
  need_by: {type: date, description: 购买的货最晚哪天要到}
  rent_start: {type: date, description: 起租日}
  rent_end: {type: date, description: 归还日}
  delivered_on: {type: date, description: 收货日期, prefer: past}
  order_ref: {type: pattern, description: 订单号, pattern: 'HW\d{6}'}
  add_ons:
    type: choice
    description: 附带的小件
    values:
      地钉: []
      防潮垫: []
      营灯: []
      气罐: []
    many: true
