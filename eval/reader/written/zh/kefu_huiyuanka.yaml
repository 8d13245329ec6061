name: kefu_huiyuanka
description: 连锁药妆便利店会员中心
language: zh
intents:
  补积分:
    description: 补登积分
    examples: [积分没到, 忘了报会员, 补积分, 积分少了]
    required: [小票号]
    optional: [消费日, 消费额, 门店]
  换绑:
    description: 更换绑定手机
    examples: [换手机号, 改绑, 旧号不用了, 换绑定]
    required: [旧手机, 新手机]
    optional: []
  储值退卡:
    description: 退储值卡
    examples: [退卡, 余额退给我, 不用了退钱, 注销储值卡]
    required: [卡余额]
    optional: [办理日, 门店]
  兑礼:
    description: 积分兑换
    examples: [积分换东西, 兑个礼品, 换券, 用掉积分]
    required: [礼品]
    optional: [使用积分]
entities:
  小票号: {type: pattern, description: 小票流水号, pattern: 'R\d{8}'}
  消费日: {type: date, description: 消费日期, prefer: past}
  办理日: {type: date, description: 到店办理或领取的日期}
  消费额: {type: money, description: 那笔消费的金额}
  卡余额: {type: money, description: 储值卡余额}
  门店:
    type: text
    description: 门店
    examples: [地铁口店, 中山公园店, 大学路店, 来福士店, 软件园店, 儿童医院店, 火车南站店, 滨江道店]
  旧手机: {type: phone, description: 原绑定手机}
  新手机: {type: phone, description: 新手机号}
  礼品:
    type: text
    description: 要兑换的礼品
    examples: [抽纸一提, 折叠伞, 十元代金券, 帆布袋, 洗手液, 保温杯, 护手霜, 咖啡券]
  使用积分: {type: integer, description: 要用掉的积分}
  现有积分: {type: integer, description: 账户里现有的积分}
