name: kefu_yanjing
description: 眼镜店线上客服
language: zh
intents:
  order_glasses:
    description: 配一副眼镜
    examples: [想配眼镜, 再配一副, 我要下单镜片, 配个近视镜]
    required: [frame]
    optional: [leftDegree, rightDegree, coatings]
  track:
    description: 查加工和物流进度
    examples: [眼镜做好没, 发货了吗, 怎么还没到, 查进度]
    required: [orderNo]
    optional: [orderedOn]
  refund:
    description: 退货退款
    examples: [退了吧, 我要退款, 戴着晕不要了, 申请退货]
    required: [orderNo]
    optional: [refundAmount]
entities:
  orderNo: {type: pattern, description: 订单号, pattern: 'YJ\d{5}'}
  frame:
    type: text
    description: 镜框款式
    examples: [纯钛半框, 黑色方框, 金丝圆框, TR90运动框, 透明茶色框, 无框切边款, 儿童硅胶框, 玳瑁猫眼框]
  leftDegree: {type: integer, description: 左眼度数}
  rightDegree: {type: integer, description: 右眼度数}
  coatings:
    type: choice
    description: 镜片附加功能
    values:
      防蓝光: []
      变色: []
      防雾: []
      偏光: []
    many: true
  orderedOn: {type: date, description: 下单日期, prefer: past}
  pickupDay: {type: date, description: 到店取镜日期}
  paidAmount: {type: money, description: 实际支付的金额}
  refundAmount: {type: money, description: 要退的金额}
