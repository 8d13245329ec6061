name: kefu_shouban
description: 潮玩手办店
language: zh
intents:
  补尾款:
    description: 预售补款
    examples: [补尾款, 到货了怎么补, 尾款多少, 补款链接]
    required: [手办]
    optional: [已付定金, 尾款, 补款日]
  瑕疵售后:
    description: 瑕疵售后
    examples: [有瑕疵, 断件了, 涂装溢色, 盒损]
    required: [手办]
    optional: [瑕疵部位, 方案]
  转单:
    description: 把预订转给别人
    examples: [转单, 转给朋友, 改成别人收, 订单转让]
    required: [预订号, 接单人]
    optional: []
entities:
  手办:
    type: text
    description: 商品名称
    examples: [初音韶华, RG海牛高达, 芙莉莲粘土人, 路飞五档雕像, 拉布布整盒, MG自由2.0, 哪吒可动人偶, 雷电将军1/7]
  预订号: {type: pattern, description: 预订单号, pattern: 'YD\d{5}'}
  已付定金: {type: money, description: 已付的定金}
  尾款: {type: money, description: 待补的尾款}
  补款日: {type: date, description: 打算补款的日期}
  开箱日: {type: date, description: 收货开箱的日期, prefer: past}
  瑕疵部位:
    type: choice
    description: 有瑕疵的位置
    values:
      脸: []
      头发: []
      底座: []
      武器: []
      外盒: []
    many: true
  方案:
    type: choice
    description: 售后方案
    values:
      补件: []
      换货: []
      退款: []
      补偿: []
  接单人:
    type: text
    description: 接手订单的人
    examples: [顾小北, 言希, 宇文昊, 向日葵同学, 千叶, 陶然, 路一凡, Leo Sun]
