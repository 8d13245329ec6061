name: dian_anmoyi
description: 按摩椅与个人健康电器商城
language: zh
intents:
  Purchase:
    description: 购买产品
    examples: [想买台按摩椅, 给爸妈选一个, 再买个小的, 下单]
    required: [ItemName]
    optional: [Installments, WantedColor, DeliveryDay, CarryUpstairs]
  Reschedule:
    description: 修改配送安排
    examples: [改送货时间, 那天没人在家, 提前送, 送货改期]
    required: [DeliveryDay]
    optional: [OrderCode, Floor, CarryUpstairs]
  Replace:
    description: 换货
    examples: [颜色不对要换, 有异响换一台, 想换个色, 申请换货]
    required: [OrderCode]
    optional: [ItemName, ReceivedColor, WantedColor, ReceivedDay]
  Refund:
    description: 退货并协商费用
    examples: [试用不满意要退, 退货运费多少, 我要退款, 拉回去吧]
    required: [OrderCode]
    optional: [ItemName, ReceivedDay, PricePaid, ReturnFee]
entities:
  OrderCode: {type: pattern, pattern: 'AM-\d{7}', description: 订单号}
  ItemName: {type: text, description: 产品名, examples: [太空舱按摩椅, 颈椎按摩仪, 恒温足浴桶, 迷你筋膜枪, 热敷眼罩, 腰部按摩靠垫, 小户型沙发椅, 气囊美腿仪]}
  ReceivedColor: {type: choice, description: 送来的颜色, values: {棕色: [咖啡色], 米色: [], 黑色: [], 酒红: []}}
  WantedColor: {type: choice, description: 顾客要的颜色, values: {棕色: [咖啡色], 米色: [], 黑色: [], 酒红: []}}
  ReceivedDay: {type: date, prefer: past, description: 收货日期}
  DeliveryDay: {type: date, description: 约定送货日期}
  Floor: {type: integer, description: 送到几楼}
  Installments: {type: integer, description: 分几期付款}
  CarryUpstairs: {type: boolean, description: 是否购买搬楼服务}
  PricePaid: {type: money, description: 实付价格}
  ReturnFee: {type: money, description: 顾客承担的退货运费}
