name: chexian
description: 车险报案与续保
language: zh
intents:
  报案:
    description: 出险后报案
    examples: [出事故了, 车被撞了, 我要报保险, 刮到别人车了]
    required: [车牌号, 出险日期, 出险地点]
    optional: [出险时间, 对方车牌, 事故类型, 有人受伤, 损失金额]
  续保:
    description: 购买下一年车险
    examples: [保险快到期了, 续个保, 今年保费多少, 给车买保险]
    required: [车牌号, 险种]
    optional: [起保日期, 车型]
  查理赔:
    description: 查询赔款进度
    examples: [赔款怎么还没到, 理赔到哪步了, 查下案子, 定损完了吗]
    required: [报案号]
    optional: []
entities:
  车牌号: {type: pattern, description: 客户自己的车牌，不含省份简称, pattern: '[A-Z][A-Z0-9]\d{4}'}
  对方车牌: {type: pattern, description: 对方车辆的车牌，不含省份简称, pattern: '[A-Z][A-Z0-9]\d{4}'}
  出险日期: {type: date, description: 事故发生的日期, prefer: past}
  出险时间: {type: time, description: 事故发生的钟点}
  出险地点:
    type: text
    description: 事故发生在哪
    examples: [北四环学院桥, 万达地下车库, 京港澳高速韶关段, 中山路和解放路交叉口, 小区门口, 虎门大桥, 宜家停车场, 318国道, 南二环辅路, 县医院对面, 机场高速出口, 滨河东路]
  事故类型:
    type: choice
    description: 什么事故
    values:
      追尾: []
      剐蹭: []
      涉水: [水淹]
      玻璃破碎: []
      单方碰撞: []
  有人受伤: {type: boolean, description: 有没有人受伤}
  损失金额: {type: money, description: 估计的损失}
  险种:
    type: choice
    description: 要买的险种
    many: true
    values: [交强险, 三者险, 车损险, 座位险, 划痕险]
  起保日期: {type: date, description: 保险从哪天生效}
  车型:
    type: text
    description: 车的品牌型号
    examples: [比亚迪秦, 大众朗逸, Model Y, 五菱宏光, 丰田凯美瑞, 理想L7, 哈弗H6, 本田思域, 奥迪A4L, 小米SU7, 长安CS75, 别克GL8]
  报案号: {type: pattern, description: 报案编号, pattern: 'BA\d{8}'}
