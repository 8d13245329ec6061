name: dingzuo
description: 餐厅订座
language: zh
intents:
  订位:
    description: 预订餐厅座位
    examples: [订个位子, 晚上还有桌吗, 我想订包间, 帮我留一桌]
    required: [餐厅, 日期, 时间, 大人数]
    optional: [小孩数, 座位, 忌口, 联系人, 手机]
  取消订位:
    description: 取消已有的预订
    examples: [去不了了, 把订的位取消, 退掉那个包厢, 不去吃了]
    required: [手机]
    optional: [餐厅, 日期]
entities:
  餐厅:
    type: text
    description: 餐厅名字
    examples: [外婆家, 海底捞万象城店, 老王烧烤, 绿茶餐厅, 点都德, 眉州东坡, 小杨生煎, 南京大牌档, Blue Frog, 巴奴毛肚火锅, 陶陶居, 阿婆私房菜]
  日期: {type: date, description: 用餐日期}
  时间: {type: time, description: 到店时间}
  大人数: {type: integer, description: 成人几位, min: 1, max: 40}
  小孩数: {type: integer, description: 儿童几位, min: 0, max: 15}
  座位:
    type: choice
    description: 座位类型
    values:
      包间: [包厢, 包房]
      大厅: [散台]
      靠窗: []
      露台: [室外]
  忌口:
    type: choice
    description: 不吃的东西
    many: true
    values: [辣, 香菜, 海鲜, 花生, 葱蒜, 牛羊肉]
  联系人:
    type: text
    description: 订位人称呼
    examples: [王先生, 李女士, 陈总, 小周, 赵敏, 郭大伟, Amy, 孙老师, 何太太, 田甜, 诸葛青, 老徐]
  手机: {type: phone, description: 联系电话}
