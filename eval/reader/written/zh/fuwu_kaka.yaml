name: fuwu_kaka
description: 信用卡额度调整、账单分期和换卡邮寄
language: zh
intents:
  adjust_limit: {description: 调整信用额度, examples: [想提额, 额度不够用, 申请临时额度, 把额度调低], required: [limit_wanted], optional: [limit_now, temporary, effective_on]}
  instalments: {description: 办理账单分期, examples: [账单想分期, 这个月还不上, 办个分期, 分几期还], required: [split_amount, periods]}
  replace_card: {description: 换卡并邮寄, examples: [卡坏了要换, 卡到期了, 寄张新卡, 芯片读不出], required: [mail_to], optional: [addressee]}
entities:
  limit_now: {type: money, description: 目前的额度}
  limit_wanted: {type: money, description: 想调到的额度}
  temporary: {type: boolean, description: 是否只是临时调额}
  effective_on: {type: date, description: 新额度哪天生效}
  split_amount: {type: money, description: 要分期的金额}
  periods: {type: integer, min: 3, max: 36, description: 分几期}
  mail_to: {type: text, description: 新卡寄送地址, examples: [中山北路88号, 绿地中心A座19楼, 翠屏湾6栋302, 高新四路13号, 和平家园2单元, 南湖大道51号, 市第二医院药房, 海韵花园8幢]}
  addressee: {type: text, description: 收件人, examples: [吴迪, 南宫燕, 曲小波, 蔡文婷, 邵峰, 穆兰, 辛国良, 巫丹]}
