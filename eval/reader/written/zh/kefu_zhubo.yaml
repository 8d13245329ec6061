name: kefu_zhubo
description: 跨境代购客服
language: zh
intents:
  代购:
    description: 委托代购
    examples: [帮我带, 想代购, 能买到吗, 下一单]
    required: [代购品]
    optional: [采购地, 数量]
  清关:
    description: 清关问题
    examples: [卡海关了, 要交税吗, 补身份信息, 清关多久]
    required: [运单号]
    optional: [实名人, 税费]
  退款:
    description: 缺货或取消退款
    examples: [没买到退钱, 取消代购, 退款, 不要了]
    required: [代购品]
    optional: [已付款, 应退款]
entities:
  代购品:
    type: text
    description: 代购的商品
    examples: [龙角散, EVE止痛药, 蔻驰托特包, 雪花秀套盒, 虎牌保温杯, 始祖鸟冲锋衣, Switch游戏卡, 麦卢卡蜂蜜]
  采购地:
    type: choice
    description: 从哪里买
    values:
      日本: []
      韩国: []
      美国: []
      澳洲: []
      香港: []
  数量: {type: integer, description: 件数}
  运单号: {type: pattern, description: 国际运单号, pattern: 'E[A-Z]\d{9}'}
  实名人:
    type: text
    description: 清关用的实名
    examples: [蒋欣然, 邓博文, 萨日娜, 卢俊义, 尹天仇, 贝微微, 骆可, 谈笑]
  已付款: {type: money, description: 已经付给代购的钱}
  应退款: {type: money, description: 应该退的钱}
  税费: {type: money, description: 海关税费}
  付款日: {type: date, description: 付款日期, prefer: past}
  要货日: {type: date, description: 希望到手的日期}
