name: jiudian
description: 酒店预订
language: zh
intents:
  订房:
    description: 预订酒店房间
    examples: [订个酒店, 找个住的地方, 还有空房吗, 出差要住两晚]
    required: [城市, 入住日期, 离店日期]
    optional: [酒店, 房型, 房间数, 每晚预算, 早餐, 设施]
  退订:
    description: 取消酒店订单
    examples: [房间不要了, 取消酒店, 行程有变退房, 能免费取消吗]
    required: [确认号]
    optional: [酒店]
entities:
  城市:
    type: text
    description: 住在哪个城市
    examples: [北京, 厦门, 大理, 西双版纳, 呼和浩特, 香港, 苏州, 威海, 景德镇, 拉萨, 东京, 齐齐哈尔]
  酒店:
    type: text
    description: 酒店名称
    examples: [全季酒店, 汉庭火车站店, 亚朵, 香格里拉大酒店, 如家精选, 云栖民宿, Holiday Inn, 维也纳国际, 桔子水晶, 白天鹅宾馆, 7天优品, 听海客栈]
  入住日期: {type: date, description: 哪天入住}
  离店日期: {type: date, description: 哪天退房}
  房型:
    type: choice
    description: 房间类型
    values:
      大床房: []
      双床房: [标间]
      套房: []
      亲子房: []
  房间数: {type: integer, description: 几间房, min: 1, max: 20}
  每晚预算: {type: money, description: 每晚最多花多少}
  早餐: {type: boolean, description: 是否含早餐}
  设施:
    type: choice
    description: 必须有的设施
    many: true
    values: [停车场, 泳池, 健身房, 洗衣房, 浴缸]
  确认号: {type: pattern, description: 订单确认号, pattern: 'H\d{7}'}
