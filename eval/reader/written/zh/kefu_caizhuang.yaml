name: kefu_caizhuang
description: 彩妆香水网店
language: zh
intents:
  换色号:
    description: 换色号
    examples: [色号不对, 想换色, 发错色号, 太白了]
    required: [想要色号]
    optional: [收到色号, 单品]
  破损:
    description: 破损售后
    examples: [碎了, 漏液, 断了, 压坏了]
    required: [单品]
    optional: [签收日, 处理]
  加购:
    description: 购买
    examples: [再买一支, 下单, 想要香水, 帮我拍]
    required: [单品]
    optional: [支数, 小样]
entities:
  单品:
    type: text
    description: 商品
    examples: [持妆粉底液, 丝绒唇釉, 九色眼影盘, 蜜粉饼, 白茶淡香水, 极细眉笔, 气垫BB, 液体腮红]
  收到色号:
    type: text
    description: 收到的色号
    examples: [01象牙白, N20, 烂番茄色, '405', 豆沙粉, 2C0, 自然色, 奶杏色]
  想要色号:
    type: text
    description: 想要的色号
    examples: [02自然白, N30, 枫叶红, '196', 肉桂奶茶, 1W1, 小麦色, 冷玫瑰]
  支数: {type: integer, description: 数量}
  签收日: {type: date, description: 签收日期, prefer: past}
  用到日: {type: date, description: 哪天要用}
  处理:
    type: choice
    description: 处理方式
    values:
      补发: []
      退款: []
  小样:
    type: choice
    description: 小样
    values:
      妆前乳: []
      卸妆水: []
      香水小样: []
      粉扑: []
    many: true
  订单: {type: pattern, description: 订单号, pattern: 'CZ\d{6}'}
