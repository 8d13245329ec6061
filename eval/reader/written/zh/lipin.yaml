name: lipin
description: 商场礼品卡、积分和优惠券
language: zh
intents:
  兑换:
    description: 用积分换东西
    examples: [积分能换啥, 我要兑换, 积分快过期了, 换个礼品]
    required: [礼品]
    optional: [会员手机, 积分数, 领取门店, 份数]
  券不能用:
    description: 优惠券无法使用
    examples: [券用不了, 提示已失效, 满减没减, 店员说不能用]
    required: [券码]
    optional: [面额, 消费金额, 商铺, 消费日期]
  补积分:
    description: 消费后积分没到
    examples: [积分没加, 补录积分, 忘了报会员, 小票能补分吗]
    required: [商铺, 消费金额]
    optional: [消费日期, 会员手机]
entities:
  礼品:
    type: text
    description: 想兑换的礼品
    examples: [停车券, 保温杯, 电影票, 星巴克中杯, 雨伞, 空气炸锅, 抽纸一提, 儿童乐园门票, 帆布包, 蓝牙音箱, 洗车券, 五常大米]
  积分数: {type: integer, description: 要用掉的积分, min: 1, max: 999999}
  份数: {type: integer, description: 换几份, min: 1, max: 50}
  会员手机: {type: phone, description: 会员手机号}
  领取门店:
    type: text
    description: 在哪领
    examples: [一楼服务台, B1客服中心, 南区前台, 会员中心, 徐汇店, 五角场店, 北馆问询处, 三楼VIP室, 西门岗亭, 奥莱店, 停车场缴费处, 河东店]
  券码: {type: pattern, description: 优惠券码, pattern: 'C[A-Z]\d{6}'}
  面额: {type: money, description: 券的面值}
  消费金额: {type: money, description: 花了多少钱}
  商铺:
    type: text
    description: 在哪家店消费
    examples: [优衣库, 西贝, 泡泡玛特, 无印良品, 海澜之家, 周生生, Ole超市, 喜茶, 迪卡侬, ZARA, 太二酸菜鱼, 名创优品]
  消费日期: {type: date, description: 哪天消费的, prefer: past}
