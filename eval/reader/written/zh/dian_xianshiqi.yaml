name: dian_xianshiqi
description: 显示器与电脑外设店
language: zh
intents:
  rma_exchange:
    description: 换货
    examples: [有坏点要换, 想换大一点的, 键盘换个轴, 申请换新]
    required: [so_number, sku_name]
    optional: [inch_have, inch_want, switch_have, switch_want, signed_at, courier_at]
  price_protect:
    description: 申请价保退差价
    examples: [刚买就降价, 申请价保, 退差价, 买贵了]
    required: [so_number, price_paid, price_now]
    optional: [sku_name]
  checkout:
    description: 购买
    examples: [买个显示器, 来把键盘, 再加个鼠标, 下单]
    required: [sku_name]
    optional: [inch_want, switch_want, cables]
  rma_return:
    description: 退货
    examples: [不要了退货, 无理由退, 给我退了, 约快递退回]
    required: [so_number]
    optional: [sku_name, signed_at, courier_at]
entities:
  so_number: {type: pattern, pattern: 'SO\d{7}', description: 销售订单号}
  sku_name: {type: text, description: 商品, examples: [2K电竞显示器, 带鱼屏, 三模机械键盘, 人体工学鼠标, 便携副屏, 显示器支架臂, 4K设计屏, 屏幕挂灯]}
  inch_have: {type: number, description: 已收到屏幕的英寸数}
  inch_want: {type: number, description: 想要的英寸数}
  switch_have: {type: choice, description: 手上键盘的轴, values: [红轴, 茶轴, 青轴, 静音轴]}
  switch_want: {type: choice, description: 想要的轴, values: [红轴, 茶轴, 青轴, 静音轴]}
  price_paid: {type: money, description: 买入价}
  price_now: {type: money, description: 现在的售价}
  signed_at: {type: date, prefer: past, description: 签收日}
  courier_at: {type: date, description: 快递来取件的日期}
  cables: {type: choice, many: true, description: 加购线材, values: {HDMI线: [HDMI], DP线: [DP], Type-C线: [C口线], 延长线: []}}
