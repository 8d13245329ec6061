name: kefu_dianwang
description: 供电营业厅
language: zh
intents:
  装桩报装:
    description: 充电桩电表报装
    examples: [申请充电桩电表, 报装, 装个电表, 车位要接电]
    required: [用电地址]
    optional: [勘查日, 申请容量]
  增容:
    description: 用电增容
    examples: [老跳闸要增容, 容量不够, 改三相电, 申请增容]
    required: [户号]
    optional: [现有容量, 申请容量]
  错缴退费:
    description: 缴错电费退回
    examples: [电费交错了, 充到别人家了, 退电费, 交错户号]
    required: [错缴户号, 户号]
    optional: [错缴金额, 缴费日]
entities:
  户号: {type: pattern, description: 自己家的用电户号, pattern: '\d{10}'}
  错缴户号: {type: pattern, description: 误交到的那个户号, pattern: '\d{10}'}
  错缴金额: {type: money, description: 交错的金额}
  缴费日: {type: date, description: 缴费的日期, prefer: past}
  勘查日: {type: date, description: 上门勘查的日期}
  现有容量: {type: integer, description: 现在的容量，千瓦}
  申请容量: {type: integer, description: 申请的容量，千瓦}
  用电地址:
    type: text
    description: 用电地址
    examples: [翠湖天地地库B区, 新桥镇民强路15号, 望江花园3幢, 东风村五组, 锦绣江南车位218, 商业街27号门面, 山语城别墅12号, 丰泽园地下二层]
  峰谷: {type: boolean, description: 是否开通峰谷电价}
