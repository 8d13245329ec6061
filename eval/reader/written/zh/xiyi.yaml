name: xiyi
description: 洗衣洗鞋上门取送
language: zh
intents:
  下单洗衣:
    description: 预约取衣清洗
    examples: [有衣服要干洗, 上门取衣服, 洗两双鞋, 羽绒服能洗吗]
    required: [衣物, 取衣地址, 取衣日]
    optional: [送回地址, 送回日, 件数, 加急, 处理]
  洗坏理赔:
    description: 衣服洗坏或丢失
    examples: [衣服洗坏了, 缩水了, 少了一件, 染色了要赔]
    required: [受损衣物]
    optional: [取衣码, 购买价, 索赔]
entities:
  衣物:
    type: text
    description: 要洗的东西
    many: true
    examples: [羽绒服, 西装, 羊绒大衣, 运动鞋, 窗帘, 真丝衬衫, 婚纱, 皮夹克, 蚕丝被, 毛绒玩具, 汉服, 冲锋衣]
  受损衣物:
    type: text
    description: 被洗坏的那件
    examples: [白衬衫, 羊毛衫, 加拿大鹅, 旗袍, 麂皮靴, 百褶裙, 风衣, 围巾, 西裤, 貂皮大衣, 棒球帽, 针织裙]
  件数: {type: integer, description: 一共几件, min: 1, max: 99}
  处理:
    type: choice
    description: 额外处理
    many: true
    values: [熨烫, 去渍, 缝补, 去毛球, 防水]
  取衣地址:
    type: text
    description: 去哪取
    examples: [金域华府2栋, 嘉里中心写字楼, 东湖花园, 三林世博家园, 锦城湖岸, 龙湖滟澜山, 翠湖天地, 幸福二村, 星湖国际, 中关村公馆, 汇景新城, 西堤国际]
  送回地址:
    type: text
    description: 送回哪里
    examples: [公司前台, 万豪酒店1208, 丽泽SOHO, 紫薇田园都市, 凯旋门小区, 大华锦绣华城, 湖畔花园, 中信红树湾, 融科橄榄城, 南湖半岛, 棕榈泉, 仁恒江湾城]
  取衣日: {type: date, description: 哪天取}
  送回日: {type: date, description: 哪天送回}
  加急: {type: boolean, description: 是否加急}
  取衣码: {type: pattern, description: 取衣单编号, pattern: 'X\d{5}'}
  购买价: {type: money, description: 衣服买时的价格}
  索赔: {type: money, description: 要求赔的金额}
