name: kefu_lingshi
description: 零食坚果店
language: zh
intents:
  漏发:
    description: 少发漏发
    examples: [少了一包, 漏发了, 赠品没给, 数量不对]
    required: [缺的商品]
    optional: [应有包数, 实到包数]
  年货团购:
    description: 订礼盒
    examples: [订年货礼盒, 买大礼包, 送员工, 来几盒]
    required: [礼盒, 盒数]
    optional: [送货日]
  优惠问题:
    description: 优惠没生效
    examples: [券没用上, 满减没减, 多付了, 返现没到]
    required: [优惠码]
    optional: [实付, 应付]
entities:
  缺的商品:
    type: text
    description: 没收到的商品
    examples: [芒果干, 手撕面包, 碧根果, 猪肉脯, 鹌鹑蛋, 山楂条, 海苔卷, 辣条]
  礼盒:
    type: text
    description: 要订的礼盒
    examples: [坚果八件套, 鸿运大礼包, 肉食狂欢箱, 儿童零食桶, 炒货礼盒, 糕点双层盒, 果干礼袋, 金玉满堂款]
  应有包数: {type: integer, description: 订单上该有几包}
  实到包数: {type: integer, description: 实际到了几包}
  盒数: {type: integer, description: 礼盒数量}
  送货日: {type: date, description: 送货日期}
  优惠码: {type: pattern, description: 优惠码, pattern: '[A-Z]{4}\d{2}'}
  实付: {type: money, description: 实际付的钱}
  应付: {type: money, description: 优惠后本该付的钱}
  收货电话: {type: phone, description: 收货电话}
