name: kefu_jiafa
description: 假发美发用品店
language: zh
intents:
  定做:
    description: 定做或购买
    examples: [买顶假发, 定做发片, 想要短发款, 下单]
    required: [款式]
    optional: [头围, 发长, 想要发色]
  换色:
    description: 换颜色
    examples: [颜色不对, 换个色, 太黄了, 色差大]
    required: [想要发色]
    optional: [收到发色, 订单]
  护理:
    description: 寄回护理
    examples: [假发打结, 寄回去洗, 做护理, 重新造型]
    required: [护理项]
    optional: [寄回日]
entities:
  款式:
    type: text
    description: 款式
    examples: [全手织短发, 头顶补发片, 大波浪长卷, 八字刘海片, 男士织发块, 马尾辫, 锁骨直发, 妈妈款小卷]
  头围: {type: integer, description: 头围，厘米}
  发长: {type: integer, description: 头发长度，厘米}
  收到发色:
    type: choice
    description: 收到的发色
    values:
      自然黑: []
      深棕: []
      浅棕: []
      花白: []
      酒红: []
  想要发色:
    type: choice
    description: 想要的发色
    values:
      自然黑: []
      深棕: []
      浅棕: []
      花白: []
      酒红: []
  订单: {type: pattern, description: 订单号, pattern: 'JA\d{6}'}
  护理项:
    type: choice
    description: 护理项目
    values:
      清洗: []
      修剪: []
      烫卷: []
      补发: []
    many: true
  寄回日: {type: date, description: 打算寄回的日期}
  签收日: {type: date, description: 签收日期, prefer: past}
  收货人:
    type: text
    description: 收货人
    examples: [吕凤仙, 常远, 毛阿敏娜, 邵美琪, 霍小玉, 田甜, 高翠兰, 余则成]
