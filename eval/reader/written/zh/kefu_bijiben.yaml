name: kefu_bijiben
description: 笔记本电脑官方售后
language: zh
intents:
  warranty_repair:
    description: 报修
    examples: [电脑开不了机, 屏幕坏了, 申请保修, 键盘失灵]
    required: [serialNumber]
    optional: [model, faultParts, boughtDate]
  upgrade:
    description: 升级内存
    examples: [加内存, 想扩容, 升级配置, 内存不够用]
    required: [ramWanted]
    optional: [ramNow]
  price_protect:
    description: 申请价保
    examples: [刚买就降价, 退差价, 申请价保, 补我差价]
    required: [pricePaid, priceNow]
    optional: [boughtDate]
entities:
  serialNumber: {type: pattern, description: 机器序列号, pattern: 'PF[A-Z0-9]{6}'}
  model:
    type: text
    description: 机型
    examples: [小新Pro14, 灵越16, MateBook D14, 战66, 天选5, ThinkBook 14+, 无畏15, 星Book Pro]
  faultParts:
    type: choice
    description: 出故障的部件
    values:
      屏幕: []
      键盘: []
      电池: []
      风扇: []
      触控板: []
    many: true
  ramNow: {type: integer, description: 现在的内存，单位G}
  ramWanted: {type: integer, description: 想升级到的内存，单位G}
  pricePaid: {type: money, description: 购买时付的价格}
  priceNow: {type: money, description: 现在页面上的售价}
  boughtDate: {type: date, description: 购机日期, prefer: past}
  visitDate: {type: date, description: 送修或上门的日期}
