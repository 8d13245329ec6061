name: kefu_dianjingyi
description: 电竞椅与升降桌店
language: zh
intents:
  补配件:
    description: 补发配件
    examples: [少了螺丝, 气杆坏了, 补个扶手, 缺轮子]
    required: [缺件]
    optional: [产品, 签收日期]
  退货:
    description: 退货
    examples: [坐着不舒服退了, 申请退货, 不要了, 退款]
    required: [订单号]
    optional: [取件日期, 退款]
  改桌板:
    description: 更换桌板尺寸
    examples: [桌板买大了, 换尺寸, 放不下, 想换长的]
    required: [新长度]
    optional: [原长度]
  下单:
    description: 购买
    examples: [再买一把, 下单, 想买桌子, 来个显示器支架]
    required: [产品]
    optional: [数量]
entities:
  产品:
    type: text
    description: 产品
    examples: [网布人体工学椅, 双电机升降桌, 皮质电竞椅, 显示器支架, 儿童学习椅, 脚踏凳, L型转角桌, 马鞍椅]
  缺件:
    type: choice
    description: 要补的配件
    values:
      螺丝: []
      气杆: []
      扶手: []
      轮子: []
      头枕: []
    many: true
  原长度: {type: number, description: 已买桌板的长度，米}
  新长度: {type: number, description: 想要的桌板长度，米}
  订单号: {type: pattern, description: 订单号, pattern: 'DJ\d{6}'}
  签收日期: {type: date, description: 签收日期, prefer: past}
  取件日期: {type: date, description: 上门取件日期}
  退款: {type: money, description: 退款金额}
  数量: {type: integer, description: 购买数量}
