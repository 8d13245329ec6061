name: kefu_huwaideng
description: 老年用品与代步车店
language: zh
intents:
  咨询下单:
    description: 选购下单
    examples: [给老人买, 想买代步车, 下单, 推荐一个]
    required: [商品]
    optional: [老人年龄, 预算, 收货人]
  上门调试:
    description: 预约上门调试
    examples: [不会用, 上门教一下, 来人装一下, 调试]
    required: [上门日]
    optional: [上门时间, 老人电话]
  退货:
    description: 退货
    examples: [老人不用, 退了, 申请退货, 不合适]
    required: [商品]
    optional: [买的日子, 退款]
entities:
  商品:
    type: text
    description: 商品
    examples: [四轮代步车, 洗澡椅, 大字遥控器, 防走失手环, 助起沙发, 坐便扶手, 足浴桶, 听戏机]
  老人年龄: {type: integer, description: 老人的年龄}
  预算: {type: money, description: 预算}
  退款: {type: money, description: 退款金额}
  收货人:
    type: text
    description: 收货的老人
    examples: [李桂花, 张守义, 王德顺, 陈阿婆, 赵玉珍, 刘老根, 孙秀梅, 周福海]
  下单人电话: {type: phone, description: 下单的子女的电话}
  老人电话: {type: phone, description: 老人的电话}
  上门日: {type: date, description: 上门日期}
  上门时间: {type: time, description: 上门时间}
  买的日子: {type: date, description: 购买日期, prefer: past}
