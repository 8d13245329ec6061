name: kefu_chuwu
description: 奢侈品二手寄卖店
language: zh
intents:
  寄卖:
    description: 委托寄卖
    examples: [想寄卖, 帮我卖个包, 出闲置, 放你们这卖]
    required: [寄卖品]
    optional: [期望价, 附件]
  购买:
    description: 购买
    examples: [这个包还在吗我要, 想买, 帮我留着, 下单]
    required: [想买的]
    optional: [出价, 看货日]
  结款:
    description: 查询结款
    examples: [卖掉了吗, 啥时候打款, 结款, 钱没到]
    required: [寄卖单]
    optional: [到手价, 送来日]
entities:
  寄卖品:
    type: text
    description: 顾客要卖的东西
    examples: [LV老花邮差包, 香奈儿流浪包, 卡地亚手镯, 古驰酒神, 欧米茄蝶飞, 爱马仕丝巾, 迪奥戴妃, 巴宝莉风衣]
  想买的:
    type: text
    description: 顾客想买的东西
    examples: [赛琳凯旋门, 普拉达三合一, 梵克雅宝项链, 菜篮子18, 罗意威Puzzle, 劳力士日志, 芬迪法棍, 葆蝶家云朵包]
  期望价: {type: money, description: 卖家希望卖的价}
  出价: {type: money, description: 买东西愿意出的价}
  到手价: {type: money, description: 扣佣后到手的钱}
  附件:
    type: choice
    description: 寄卖品带的附件
    values:
      盒子: []
      防尘袋: []
      小票: []
      保卡: []
      肩带: []
    many: true
  寄卖单: {type: pattern, description: 寄卖单号, pattern: 'JM\d{5}'}
  送来日: {type: date, description: 把东西送来的日期, prefer: past}
  看货日: {type: date, description: 到店日期}
