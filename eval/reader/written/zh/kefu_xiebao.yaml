name: kefu_xiebao
description: 皮鞋女鞋专卖店
language: zh
intents:
  查订单:
    description: 查订单物流
    examples: [鞋发了吗, 到哪了, 查订单, 还没收到]
    required: [订单号]
    optional: [鞋款, 购买日期]
  换鞋:
    description: 换货
    examples: [换个码, 磨脚想换, 大了半码, 换一双]
    required: [订单号, 新鞋码]
    optional: [旧鞋码]
  退鞋:
    description: 退货
    examples: [退了, 不要了, 申请退货, 退款]
    required: [订单号]
    optional: [退款金额, 取件日期]
  买鞋:
    description: 下单
    examples: [再买一双, 我要这款, 帮我下单, 来双靴子]
    required: [鞋款, 新鞋码]
    optional: []
entities:
  订单号: {type: pattern, description: 订单号, pattern: '\d{9}'}
  鞋款:
    type: text
    description: 鞋的款式
    examples: [黑色乐福鞋, 尖头细高跟, 加绒短靴, 玛丽珍单鞋, 商务德比鞋, 过膝长靴, 软底妈妈鞋, 厚底雪地棉]
  旧鞋码: {type: number, description: 已经收到的鞋码}
  新鞋码: {type: number, description: 现在想要的鞋码}
  购买日期: {type: date, description: 下单那天, prefer: past}
  取件日期: {type: date, description: 快递上门取件那天}
  退款金额: {type: money, description: 退款金额}
  收件地址:
    type: text
    description: 收件地址
    examples: [西湖区文二路391号, 龙岗区坂田五和大道, 金地艺境8栋, 沙坪坝区大学城中路, 银河SOHO C座, 道里区中央大街100号, 世纪城远大园, 锦江区东大街9号]
  穿过: {type: boolean, description: 是否穿出过门}
