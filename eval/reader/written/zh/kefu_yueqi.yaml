name: kefu_yueqi
description: 琴行销售与售后
language: zh
intents:
  购琴:
    description: 购买乐器
    examples: [想买把吉他, 给孩子买琴, 下单电钢, 入门琴推荐]
    required: [乐器]
    optional: [预算上限, 配件]
  调律:
    description: 预约调音维修
    examples: [钢琴该调了, 约调律师, 琴弦打品, 音不准]
    required: [上门日]
    optional: [上次调律, 调律师]
  退租:
    description: 结束租琴退押金
    examples: [琴不租了, 退押金, 来把琴拉走, 退租]
    required: [合同号]
    optional: [押金, 应退]
entities:
  乐器:
    type: text
    description: 乐器名称型号
    examples: [雅马哈P225, 单板民谣吉他, 敦煌古筝, 四分之三小提琴, 珠江立式钢琴, 尤克里里, 电子鼓, 降E萨克斯]
  预算上限: {type: money, description: 最多愿意花的钱}
  配件:
    type: choice
    description: 一起买的配件
    values:
      琴凳: []
      琴包: []
      节拍器: []
      谱架: []
      耳机: []
    many: true
  上次调律: {type: date, description: 上一次调律的日期, prefer: past}
  上门日: {type: date, description: 上门的日期}
  调律师:
    type: text
    description: 指定的师傅
    examples: [钱师傅, 老郑, 林海老师, 小段, 吴师傅, 方明远, 佟老师, 尹师傅]
  合同号: {type: pattern, description: 租琴合同号, pattern: 'ZL\d{5}'}
  押金: {type: money, description: 当初交的押金}
  应退: {type: money, description: 应退还的金额}
