name: kefu_nvzhuang
description: 女装直播间售后
language: zh
intents:
  exchange:
    description: 换码或换色
    examples: [换个码, 想换颜色, 大了换小的, 换货]
    required: [order_id]
    optional: [new_size, new_color]
  return:
    description: 退货
    examples: [退了, 上身不好看, 申请退货, 不要了]
    required: [order_id]
    optional: [item, refund_amount]
  track:
    description: 查物流
    examples: [发货了吗, 到哪了, 催发货, 查快递]
    required: [order_id]
    optional: [item, order_date]
  place_order:
    description: 下单
    examples: [我要这件, 再拍一件, 帮我下单, 买同款]
    required: [item]
    optional: [new_size, new_color]
entities:
  order_id: {type: pattern, description: 订单号, pattern: '[A-Z]-\d{5}'}
  item:
    type: text
    description: 衣服
    examples: [羊毛大衣, 针织连衣裙, 阔腿裤, 真丝衬衫, 百褶半身裙, 小香风外套, 高领打底衫, 牛仔夹克]
  current_size:
    type: choice
    description: 已买到的尺码
    values:
      S: [小码]
      M: [中码]
      L: [大码]
      XL: []
  new_size:
    type: choice
    description: 想要的尺码
    values:
      S: [小码]
      M: [中码]
      L: [大码]
      XL: []
  current_color:
    type: choice
    description: 已买到的颜色
    values:
      黑色: []
      白色: []
      驼色: []
      红色: []
      蓝色: []
      绿色: []
  new_color:
    type: choice
    description: 想要的颜色
    values:
      黑色: []
      白色: []
      驼色: []
      红色: []
      蓝色: []
      绿色: []
  order_date: {type: date, description: 下单日期, prefer: past}
  delivery_date: {type: date, description: 希望收到的日期}
  refund_amount: {type: money, description: 退款金额}
