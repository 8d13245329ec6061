name: kefu_zixingche
description: 自行车专卖店
language: zh
intents:
  订车:
    description: 订购自行车
    examples: [想买辆公路车, 订车, 有现车吗, 给孩子买车]
    required: [车型]
    optional: [身高, 加装]
  保养:
    description: 预约保养
    examples: [做个保养, 变速不准, 刹车响, 约首保]
    required: [到店日]
    optional: [到店点钟]
  换车架:
    description: 换车架尺码
    examples: [车架大了, 尺码不合适, 换小一号, 骑着够不着]
    required: [换成码]
    optional: [现在码]
entities:
  车型:
    type: text
    description: 车型
    examples: [ATX810, 勇士300, Escape1, 大行P8, 斯特拉93, 儿童平衡车, TCR碳架版, 瓜车Revolt]
  身高: {type: integer, description: 骑车人身高，厘米}
  现在码:
    type: choice
    description: 手上这辆的车架码
    values:
      XS: []
      S: []
      M: []
      L: []
  换成码:
    type: choice
    description: 想换的车架码
    values:
      XS: []
      S: []
      M: []
      L: []
  加装:
    type: choice
    description: 加装件
    values:
      脚撑: []
      挡泥板: []
      水壶架: []
      车灯: []
      码表: []
    many: true
  提车日期: {type: date, description: 当初提车的日期, prefer: past}
  到店日: {type: date, description: 预约到店的日期}
  到店点钟: {type: time, description: 到店时间}
  定金: {type: money, description: 定金}
