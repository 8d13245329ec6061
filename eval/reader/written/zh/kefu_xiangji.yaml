name: kefu_xiangji
description: 相机镜头商城
language: zh
intents:
  sell_used:
    description: 回收旧器材
    examples: [旧相机卖给你们, 回收镜头, 估个价, 出二手]
    required: [old_gear]
    optional: [shutter_count, quote]
  purchase:
    description: 购买新器材
    examples: [想买相机, 下单镜头, 有现货吗, 入一台]
    required: [new_gear]
    optional: [budget, bundle]
  clean:
    description: 预约清洁检测
    examples: [清CMOS, 镜头进灰, 约检测, 做个清洁]
    required: [visit_on]
    optional: [visit_at]
entities:
  old_gear:
    type: text
    description: 顾客自己已有的器材
    examples: [佳能80D, 索尼A6000, 尼康D750, 富士XT20, 小痰盂, 适马35 1.4, 理光GR2, 松下G85]
  new_gear:
    type: text
    description: 想买的器材
    examples: [索尼A7M4, 佳能R8, 尼康Zf, 富士XS20, 大疆Pocket3, 腾龙28-75, RF100微距, 理光GR3x]
  shutter_count: {type: integer, description: 快门次数}
  quote: {type: money, description: 回收价}
  budget: {type: money, description: 买新器材的预算}
  bundle:
    type: choice
    description: 搭配购买的配件
    values:
      存储卡: []
      备用电池: []
      UV镜: []
      三脚架: []
      相机包: []
    many: true
  visit_on: {type: date, description: 到店日期}
  visit_at: {type: time, description: 到店时间}
  has_box: {type: boolean, description: 旧器材的包装盒是否还在}
