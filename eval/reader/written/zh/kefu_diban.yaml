name: kefu_diban
description: 地板与墙纸涂料店
language: zh
intents:
  下料:
    description: 订购材料
    examples: [订地板, 买乳胶漆, 要墙布, 下单]
    required: [材料, 面积]
    optional: [单价, 施工日]
  色差:
    description: 色差或质量投诉
    examples: [有色差, 地板起拱, 跟样板不一样, 墙布翘边]
    required: [材料]
    optional: [完工日, 问题面积]
  改工期:
    description: 改施工日期
    examples: [改施工时间, 推迟铺装, 提前来, 换一天施工]
    required: [施工日]
    optional: [工长]
entities:
  材料:
    type: text
    description: 材料名称
    examples: [橡木三层实木, 强化复合地板, SPC石塑地板, 净味乳胶漆, 无缝墙布, 艺术涂料, 鱼骨拼地板, 硅藻泥]
  面积: {type: number, description: 总面积，平方米}
  问题面积: {type: number, description: 出问题的面积，平方米}
  单价: {type: money, description: 每平米价格}
  施工日: {type: date, description: 施工日期}
  完工日: {type: date, description: 之前完工的日期, prefer: past}
  房间:
    type: choice
    description: 施工的房间
    values:
      客厅: []
      主卧: []
      次卧: []
      书房: []
      走廊: []
    many: true
  工长:
    type: text
    description: 施工师傅
    examples: [老蔡, 鲍师傅, 小郎, 尚工, 瞿师傅, 大刘, 樊工长, 阿贵]
