name: kefu_haixian
description: 海鲜冷链店
language: zh
intents:
  订货:
    description: 订海鲜
    examples: [订点虾, 想买螃蟹, 来箱生蚝, 下单海鲜]
    required: [海鲜, 斤数]
    optional: [到货日, 处理方式]
  缺斤:
    description: 分量不足或死损
    examples: [不够秤, 少了分量, 螃蟹死了, 全是冰]
    required: [海鲜]
    optional: [实称斤数, 赔款]
  提货券:
    description: 用礼券提货
    examples: [用券提货, 兑换礼卡, 有张蟹卡, 提货券怎么用]
    required: [券码]
    optional: [到货日, 收货人]
entities:
  海鲜:
    type: text
    description: 海鲜品种
    examples: [乳山生蚝, 梭子蟹, 厄瓜多尔白虾, 波士顿龙虾, 舟山带鱼, 大连鲍鱼, 帝王蟹腿, 黄花鱼]
  斤数: {type: number, description: 下单的斤数}
  实称斤数: {type: number, description: 收到后自己称的斤数}
  收货日: {type: date, description: 收到货的日期, prefer: past}
  到货日: {type: date, description: 希望到货的日期}
  处理方式:
    type: choice
    description: 怎么处理后发货
    values:
      活鲜: [活的]
      杀好: []
      蒸熟: []
  券码: {type: pattern, description: 提货券号, pattern: '[A-Z]{3}\d{5}'}
  收货人:
    type: text
    description: 收货人
    examples: [滕海波, 邬丽, 巫启明, 鄢红, 罗伯特, 房祖德, 都敏, 奚美娟]
  赔款: {type: money, description: 赔偿金额}
