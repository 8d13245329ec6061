name: dian_canju
description: 陶瓷餐具与玻璃器皿店
language: zh
intents:
  order_set:
    description: 购买餐具
    examples: [买套碗盘, 再配几个碗, 饭店要订一批, 我要下单]
    required: [ware]
    optional: [n_ordered, pattern_wanted, ship_to, due]
  report_breakage:
    description: 到货破损
    examples: [盘子碎了, 有几个裂了, 磕了口, 到货破损]
    required: [ware, n_broken]
    optional: [n_ordered, remedy, unboxed, ticket]
  change_pattern:
    description: 换花色
    examples: [花色发错了, 想换个花色, 图案不喜欢, 换成素的]
    required: [pattern_wanted]
    optional: [pattern_sent, ware, ticket]
  redirect:
    description: 改地址或到货日
    examples: [改地址, 提前送, 晚几天到, 寄到新家]
    required: [ticket]
    optional: [ship_to, due]
entities:
  ticket: {type: pattern, pattern: 'C\d{3}-\d{5}', description: 订单号}
  ware: {type: text, description: 餐具名称, examples: [骨瓷饭碗, 八寸深盘, 双耳汤碗, 水晶红酒杯, 釉下彩鱼盘, 日式拉面碗, 陶瓷汤勺, 分格早餐盘]}
  n_ordered: {type: integer, description: 订购个数}
  n_broken: {type: integer, description: 破损个数}
  pattern_sent: {type: choice, description: 发来的花色, values: {青花: [], 纯白: [素白], 金边: [描金], 碎花: []}}
  pattern_wanted: {type: choice, description: 想要的花色, values: {青花: [], 纯白: [素白], 金边: [描金], 碎花: []}}
  remedy: {type: choice, description: 破损怎么处理, values: {补发: [补寄], 退差价: [退钱], 优惠券: []}}
  unboxed: {type: date, prefer: past, description: 收货开箱的日期}
  due: {type: date, description: 要求到货的日期}
  ship_to: {type: text, description: 收货地址, examples: [姑苏区平江路45号, 远洋山水9号楼, 海珠区江南西路11号, 美食街中段老灶台, 绿城桂语江南3幢, 道里区中央大街120号, 山水人家6栋, 古城南门客栈]}
