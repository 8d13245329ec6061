name: zuche
description: 自驾租车
language: zh
intents:
  租车:
    description: 预订一辆车
    examples: [租辆车, 自驾租车多少钱, 有SUV吗, 过年想租车回家]
    required: [取车点, 取车日期, 还车日期]
    optional: [还车点, 车辆, 取车时间, 日租上限, 附加, 自动挡]
  续租:
    description: 延长租期
    examples: [想多用两天, 续租, 晚点还车, 车再延几天]
    required: [合同编号, 还车日期]
    optional: [还车点]
entities:
  取车点:
    type: text
    description: 在哪取车
    examples: [凤凰机场, 昆明南站, 成都双流店, 大理古城, 西宁曹家堡机场, 市中心店, 敦煌火车站, 虹桥枢纽, 海口东站, 伊宁, 贵阳北站, 喀什老城]
  还车点:
    type: text
    description: 在哪还车
    examples: [美兰机场, 丽江三义机场, 康定, 兰州中川机场, 乌鲁木齐南站, 张掖西站, 万宁, 桂林两江机场, 高铁站门店, 拉萨贡嘎机场, 腾冲, 呼伦贝尔]
  取车日期: {type: date, description: 哪天取}
  还车日期: {type: date, description: 哪天还}
  取车时间: {type: time, description: 几点取}
  车辆:
    type: text
    description: 想租的车
    examples: [大众朗逸, 别克GL8, 普拉多, 特斯拉Model 3, 敞篷野马, 哈弗大狗, 丰田赛那, 宝马X3, 房车, 比亚迪海豚, 捷途旅行者, MINI]
  日租上限: {type: money, description: 每天最多多少钱}
  附加:
    type: choice
    description: 附加服务
    many: true
    values:
      儿童座椅: []
      全险: [不计免赔]
      防滑链: []
      ETC: []
      送车上门: []
  自动挡: {type: boolean, description: 是否必须自动挡}
  合同编号: {type: pattern, description: 租车合同编号, pattern: 'ZC\d{7}'}
