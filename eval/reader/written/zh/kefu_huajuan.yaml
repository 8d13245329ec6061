name: kefu_huajuan
description: 社区团购团长客服
language: zh
intents:
  跟团:
    description: 参团下单
    examples: [跟一份, 我要两斤, 接龙, 帮我下单]
    required: [菜品]
    optional: [份数, 自提点, 提货日]
  缺货退款:
    description: 缺货或质量退款
    examples: [没拿到, 菜不新鲜, 退钱, 少给了]
    required: [菜品]
    optional: [退款, 下单日]
  改自提:
    description: 改自提安排
    examples: [换个自提点, 明天再拿, 找人代取, 改提货时间]
    required: [自提点]
    optional: [提货日, 代取人]
entities:
  菜品:
    type: text
    description: 团购的东西
    examples: [土鸡蛋, 黑猪五花, 奶白菜, 手工水饺, 鲜玉米, 贝贝南瓜, 内蒙羊排, 老豆腐]
  份数: {type: integer, description: 订了几份}
  实拿份数: {type: integer, description: 实际拿到几份}
  自提点:
    type: text
    description: 自提点
    examples: [东门菜鸟驿站, 3栋架空层, 王姐小卖部, 北门水果店, 物业前台, 12栋车库, 西区理发店, 幼儿园对面]
  下单日: {type: date, description: 下单日期, prefer: past}
  提货日: {type: date, description: 提货日期}
  提货时间: {type: time, description: 去提货的时间}
  代取人:
    type: text
    description: 代取的人
    examples: [刘阿姨, 张建军, 小美, 李奶奶, 孙浩, 周姐, 陈师傅, 吴晓莉]
  退款: {type: money, description: 退款金额}
