name: kefu_jinianri
description: 电影院会员与票务服务台
language: zh
intents:
  退改票:
    description: 退票改签
    examples: [改场次, 退电影票, 买错时间, 换一场]
    required: [取票号]
    optional: [原场次, 新场次]
  包场:
    description: 包场
    examples: [想包场, 公司观影, 生日包厅, 团体票]
    required: [观影日, 人数]
    optional: [影片, 小食]
  会员卡:
    description: 会员卡充值补卡
    examples: [充卡, 会员卡丢了, 办卡, 续卡]
    required: [持卡手机]
    optional: [充值]
entities:
  影片:
    type: text
    description: 电影名
    examples: [流浪地球3, 熊出没, 哪吒之魔童闹海, 唐探1900, 疯狂动物城2, 阿凡达3, 长安三万里, 封神第二部]
  取票号: {type: pattern, description: 取票号, pattern: '\d{8}'}
  原场次: {type: time, description: 原来买的场次时间}
  新场次: {type: time, description: 想看的场次时间}
  观影日: {type: date, description: 观影日期}
  人数: {type: integer, description: 观影人数}
  小食:
    type: choice
    description: 小食
    values:
      爆米花: []
      可乐: []
      薯条: []
      矿泉水: []
    many: true
  持卡手机: {type: phone, description: 会员手机号}
  充值: {type: money, description: 充值金额}
  影厅:
    type: choice
    description: 影厅类型
    values:
      IMAX: []
      杜比: []
      普通厅: []
      VIP厅: []
