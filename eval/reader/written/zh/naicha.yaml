name: naicha
description: 奶茶咖啡小程序点单
language: zh
intents:
  order:
    description: 点一杯饮品
    examples: [来杯奶茶, 点咖啡, 我要点单, 有什么好喝的]
    required: [drink, cups]
    optional: [size, sugar, ice, toppings, store, pickup_time, takeaway]
  remake:
    description: 做错了要求重做
    examples: [做错了, 太甜了重做, 不是我点的, 料没加]
    required: [pickup_no]
    optional: [drink, sugar, ice]
entities:
  drink:
    type: text
    description: 饮品名
    examples: [生椰拿铁, 珍珠奶茶, 多肉葡萄, 冰美式, 伯牙绝弦, 柠檬水, 芋泥波波, 燕麦拿铁, 四季春, 幽兰拿铁, 桂花酒酿, Dirty]
  cups: {type: integer, description: 几杯, min: 1, max: 60}
  size:
    type: choice
    description: 杯型
    values: [中杯, 大杯, 超大杯]
  sugar:
    type: choice
    description: 甜度
    values:
      无糖: []
      三分糖: []
      半糖: [五分糖]
      全糖: [正常糖]
  ice:
    type: choice
    description: 温度和冰量
    values: [正常冰, 少冰, 去冰, 热]
  toppings:
    type: choice
    description: 小料
    many: true
    values:
      珍珠: [波霸]
      椰果: []
      布丁: []
      奶盖: []
      芋圆: []
      红豆: []
  store:
    type: text
    description: 取餐门店
    examples: [万达金街店, 地铁2号口店, 科技园店, 师大后街店, 银泰B1店, 步行街店, 机场T3店, 软件园二期店, 医院对面那家, 吾悦广场店, 中心书城店, 老街口店]
  pickup_time: {type: time, description: 几点取}
  takeaway: {type: boolean, description: 是否打包带走}
  pickup_no: {type: pattern, description: 取餐号, pattern: '[A-Z]\d{3}'}
