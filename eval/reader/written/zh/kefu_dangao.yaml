name: kefu_dangao
description: 蛋糕店订单客服
language: zh
intents:
  订蛋糕:
    description: 预订蛋糕
    examples: [订个蛋糕, 生日蛋糕, 想订八寸的, 明天要个蛋糕]
    required: [款式, 配送日]
    optional: [尺寸, 夹心]
  改单:
    description: 修改已下的订单
    examples: [改配送时间, 换个地址, 改尺寸, 改一下订单]
    required: [取货码]
    optional: [配送时间, 配送地址]
  投诉:
    description: 质量投诉与赔偿
    examples: [蛋糕化了, 送晚了, 吃出异物, 要投诉]
    required: [款式]
    optional: [赔偿]
entities:
  款式:
    type: text
    description: 蛋糕款式
    examples: [黑森林, 草莓炸弹, 海盐奥利奥, 巴斯克芝士, 寿桃蛋糕, 艾莎公主款, 提拉米苏, 伯爵红茶戚风]
  尺寸: {type: integer, description: 蛋糕几寸}
  餐具份数: {type: integer, description: 餐具份数}
  夹心:
    type: choice
    description: 夹心
    values:
      芒果: []
      草莓: []
      芋泥: []
      布丁: []
      奥利奥: []
    many: true
  配送日: {type: date, description: 配送日期}
  配送时间: {type: time, description: 送达时间}
  配送地址:
    type: text
    description: 送到哪里
    examples: [海底捞万达店, 实验幼儿园门卫, 国贸三期28层, 芙蓉苑6栋, 外婆家西湖店, 建设路93号, 纯K318包厢, 市妇幼住院部]
  取货码: {type: pattern, description: 订单取货码, pattern: '[A-Z]\d{3}'}
  赔偿: {type: money, description: 赔偿金额}
