name: dian_zhiniaoku
description: 纸尿裤和婴儿洗护用品店
language: zh
intents:
  换码:
    description: 把没用的纸尿裤换成别的码
    examples: [囤多了想换码, 宝宝穿不下了, 换大一号, 码拍错了]
    required: [new_size, swap_packs]
    optional: [old_size, goods, order_id, buy_date]
  补货:
    description: 再次购买
    examples: [再来几包, 快用完了要买, 囤点货, 帮我拍一单]
    required: [goods, buy_packs]
    optional: [new_size, ship_date, freebies]
  查件:
    description: 查快递
    examples: [到哪里了, 发货没有, 怎么还没到, 查查快递]
    required: [order_id]
    optional: [goods, buy_date, tel]
  退货:
    description: 退货退钱
    examples: [红屁股要退, 不要了, 给我退款, 质量不好退货]
    required: [order_id]
    optional: [goods, buy_date, tel]
entities:
  order_id: {type: pattern, pattern: '\d{12}', description: 订单号}
  goods: {type: text, description: 商品名称, examples: [超薄拉拉裤, 夜用纸尿裤, 手口湿巾, 云柔巾, 一次性隔尿垫, 氧化锌护臀膏, 游泳纸尿裤, 二合一沐浴露]}
  old_size: {type: choice, description: 已经买了的码, values: [NB, S, M, L, XL]}
  new_size: {type: choice, description: 现在需要的码, values: [NB, S, M, L, XL]}
  swap_packs: {type: integer, description: 要换几包}
  buy_packs: {type: integer, description: 要新买几包}
  buy_date: {type: date, prefer: past, description: 之前购买的日期}
  ship_date: {type: date, description: 指定发货日}
  freebies: {type: choice, many: true, description: 选的赠品, values: [口水巾, 摇铃, 试用装, 绘本]}
  tel: {type: phone, description: 联系电话}
