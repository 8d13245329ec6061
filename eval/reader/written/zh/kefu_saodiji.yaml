name: kefu_saodiji
description: 扫地机器人客服
language: zh
intents:
  报故障:
    description: 故障报修
    examples: [不回充, 原地打转, 不出水, 机器坏了]
    required: [机型]
    optional: [购机时间, 寄修日]
  买耗材:
    description: 买耗材
    examples: [买拖布, 边刷没了, 要清洁液, 来套耗材]
    required: [耗材]
    optional: [套数]
  延保:
    description: 购买延保
    examples: [买延保, 延长保修, 保修快到了, 加保]
    required: [延保年数]
    optional: [序列号]
entities:
  机型:
    type: text
    description: 机器型号
    examples: [石头G20, 追觅X40, 云鲸J4, 科沃斯T30, 米家M30, P10 Pro, 全能基站版, 自动上下水款]
  序列号: {type: pattern, description: 机身序列号, pattern: 'SN\d{8}'}
  购机时间: {type: date, description: 购买日期, prefer: past}
  寄修日: {type: date, description: 快递取走机器的日期}
  耗材:
    type: choice
    description: 耗材
    values:
      拖布: []
      边刷: []
      滚刷: []
      尘袋: []
      清洁液: []
    many: true
  套数: {type: integer, description: 耗材要几套}
  延保年数: {type: integer, description: 延保几年}
  取件地:
    type: text
    description: 取件地址
    examples: [朗诗绿色街区8栋, 塘栖路66号, 星汇云锦A3, 雅居乐花园5期, 朝晖九区20幢, 金桥路1398号, 香蜜湖一号, 海怡半岛12座]
