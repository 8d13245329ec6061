name: kefu_hufu
description: 护肤品专柜会员服务
language: zh
intents:
  allergy_return:
    description: 过敏退货
    examples: [用了过敏, 脸红发痒, 过敏包退, 不耐受想退]
    required: [productName]
    optional: [boughtOn, refundTo]
  book_facial:
    description: 预约到柜护理
    examples: [约个护理, 做脸, 会员护理怎么约, 预约皮肤测试]
    required: [counter, careDate]
    optional: [careTime, advisor]
  reorder:
    description: 回购
    examples: [再买一瓶, 回购, 补货, 帮我下单]
    required: [productName]
    optional: [bottles, samples]
entities:
  productName:
    type: text
    description: 产品名称
    examples: [双抗精华, 红腰子, 修护面霜, A醇晚霜, 氨基酸洁面, 小棕瓶眼霜, 美白淡斑精华, 清透防晒乳]
  boughtOn: {type: date, description: 购买日期, prefer: past}
  careDate: {type: date, description: 护理日期}
  careTime: {type: time, description: 护理时间}
  counter:
    type: text
    description: 专柜
    examples: [SKP专柜, 银泰武林店, 新世界城, 太古汇, 武商广场, 久光百货, 万象汇一楼, 赛格国际]
  advisor:
    type: text
    description: 美容顾问
    examples: [Cindy, 小敏, 婷婷, Jojo, 阿紫, Wendy, 晓晓, 佳宁]
  bottles: {type: integer, description: 购买瓶数}
  samples:
    type: choice
    description: 想要的小样
    values:
      面膜: []
      眼霜: []
      卸妆油: []
      防晒: []
      香水: []
    many: true
  refundTo:
    type: choice
    description: 退款去向
    values:
      原路退回: []
      会员余额: [余额]
