name: kefu_xizhuang
description: 男装西服定制店
language: zh
intents:
  量体定制:
    description: 预约量体定做
    examples: [定做西装, 约量体, 做套正装, 做衬衫]
    required: [衣服, 量体日]
    optional: [面料色, 预算]
  改衣:
    description: 改衣服
    examples: [裤子长了, 改腰围, 袖子改短, 衣服要改]
    required: [衣服]
    optional: [现腰围, 目标腰围, 修改处]
  取衣:
    description: 查询或安排取衣
    examples: [做好了吗, 啥时候取, 寄给我, 改取衣日]
    required: [单据号]
    optional: [取衣日]
entities:
  衣服:
    type: text
    description: 衣服
    examples: [双排扣西装, 法式衬衫, 羊绒大衣, 西裤, 青果领礼服, 中山装, 马甲, 休闲单西]
  面料色:
    type: choice
    description: 面料颜色
    values:
      藏青: []
      炭灰: []
      黑色: []
      棕色: []
  现腰围: {type: integer, description: 裤子现在的腰围，厘米}
  目标腰围: {type: integer, description: 要改到的腰围，厘米}
  修改处:
    type: choice
    description: 要改的地方
    values:
      袖长: []
      裤长: []
      肩宽: []
      腰身: []
    many: true
  量体日: {type: date, description: 量体日期}
  取衣日: {type: date, description: 取衣日期}
  下单日: {type: date, description: 下单日期, prefer: past}
  单据号: {type: pattern, description: 单据号, pattern: 'G-\d{4}'}
  预算: {type: money, description: 预算}
  师傅:
    type: text
    description: 量体师傅
    examples: [戴师傅, 老裘, Mark, 红帮陈师傅, 小倪, 顾老师, 阿荣, 邬师傅]
