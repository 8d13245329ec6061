name: dingnai
description: 鲜奶和桶装水的定期配送
language: zh
intents:
  订购:
    description: 开始定期配送
    examples: [想订奶, 给家里订水, 每天送一瓶, 开通配送]
    required: [品类, 每次数量, 配送地址]
    optional: [配送日, 起送日期, 放置位置, 订期]
  暂停:
    description: 暂停一段时间
    examples: [停几天奶, 出门了先别送, 暂停配送, 这周不要送]
    required: [暂停日期]
    optional: [恢复日期, 客户号]
  调整:
    description: 更改品种或数量
    examples: [换个口味, 多送一瓶, 改下送奶的日子, 换成别的]
    required: [客户号]
    optional: [品类, 原品类, 每次数量, 配送日]
entities:
  品类:
    type: text
    description: 要订的品种
    examples: [巴氏鲜奶, 原味酸奶, A2牛奶, 羊奶, 低脂奶, 农夫山泉19升, 娃哈哈纯净水, 红枣酸奶, 水牛奶, 无糖豆浆, 草莓奶, 娟姗奶]
  原品类:
    type: text
    description: 之前订的品种
    examples: [高钙奶, 玻璃瓶鲜奶, 益生菌酸奶, 怡宝, 脱脂奶, 可可奶, 儿童奶, 景田, 燕麦奶, 早餐奶, 山泉水, 有机奶]
  每次数量: {type: integer, description: 每次送几瓶或几桶, min: 1, max: 30}
  配送日:
    type: choice
    description: 每周哪几天送
    many: true
    values: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
  配送地址:
    type: text
    description: 送到哪
    examples: [康乐小区3号楼101, 教育局宿舍, 紫荆苑7幢, 复兴路24号院, 银河湾二期, 向阳幼儿园, 工人新村, 瑞景国际A座, 梅苑里18号, 锦江花园, 百合公寓5单元, 南山郡]
  放置位置:
    type: text
    description: 放在哪
    examples: [奶箱, 门口鞋柜上, 门卫室, 窗台, 挂门把手上, 前台, 一楼小卖部, 消防栓旁边, 车棚, 茶水间, 地垫上, 院子石桌上]
  起送日期: {type: date, description: 哪天开始送}
  暂停日期: {type: date, description: 从哪天起停}
  恢复日期: {type: date, description: 哪天恢复}
  订期: {type: integer, description: 订几个月, min: 1, max: 24}
  客户号: {type: pattern, description: 客户编号, pattern: 'N\d{5}'}
