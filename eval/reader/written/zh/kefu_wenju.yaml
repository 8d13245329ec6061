name: kefu_wenju
description: 图文快印店
language: zh
intents:
  印刷:
    description: 下单印刷
    examples: [印名片, 做宣传单, 打印装订, 印一批]
    required: [印品, 份数]
    optional: [页数, 工艺, 取件日]
  重印:
    description: 质量问题重印
    examples: [印花了, 颜色不对, 裁歪了, 要求重印]
    required: [工单]
    optional: [问题份数]
  改取件:
    description: 改取件安排
    examples: [晚点来拿, 改成送货, 换人取, 改取件时间]
    required: [取件日]
    optional: [取件时间, 取件人]
entities:
  印品:
    type: text
    description: 要印的东西
    examples: [三折页, 名片, 毕业论文, 投标书, 易拉宝, 不干胶贴纸, 产品画册, 婚礼请柬]
  份数: {type: integer, description: 印多少份}
  页数: {type: integer, description: 每份多少页}
  问题份数: {type: integer, description: 有问题的份数}
  工艺:
    type: choice
    description: 后期工艺
    values:
      覆膜: []
      烫金: []
      胶装: []
      骑马钉: []
      圆角: []
    many: true
  工单: {type: pattern, description: 工单号, pattern: 'K\d{5}'}
  取件日: {type: date, description: 取件日期}
  取件时间: {type: time, description: 取件时间}
  取件人:
    type: text
    description: 来取件的人
    examples: [小庞, 仇文博, 焦丽丽, 助理Amy, 居一龙, 盛楠, 祝师傅, 来永强]
