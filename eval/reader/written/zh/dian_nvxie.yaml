name: dian_nvxie
description: 女鞋靴子网店
language: zh
intents:
  换鞋:
    description: 换鞋码
    examples: [挤脚想换, 大了半码, 换个码, 左右脚不一样大]
    required: [replacement_size]
    optional: [shoe, size_received, order_sn, replacement_color]
  退鞋:
    description: 退货退款
    examples: [磨脚要退, 不喜欢退掉, 申请退货, 退款]
    required: [order_sn]
    optional: [shoe, paid_on, worn_outside, pickup_on, pickup_addr]
  买鞋:
    description: 下新订单
    examples: [想买双靴子, 再来一双, 有没有通勤鞋, 帮我下单]
    required: [shoe, replacement_size]
    optional: [replacement_color, care]
  查进度:
    description: 查询物流或退款进度
    examples: [鞋子到哪了, 换的发了吗, 退款到哪步了, 查一下]
    required: [order_sn]
    optional: [shoe, paid_on]
entities:
  order_sn: {type: pattern, pattern: 'W\d{7}', description: 订单号}
  shoe: {type: text, description: 鞋款, examples: [切尔西短靴, 尖头细高跟, 厚底乐福鞋, 羊皮玛丽珍, 加绒雪地靴, 过膝长靴, 软底豆豆鞋, 法式穆勒鞋]}
  size_received: {type: number, description: 收到的鞋码}
  replacement_size: {type: number, description: 需要寄出的鞋码}
  replacement_color: {type: choice, description: 需要寄出的颜色, values: {黑色: [], 杏色: [裸色], 棕色: [], 银色: [], 红色: []}}
  paid_on: {type: date, prefer: past, description: 付款日}
  pickup_on: {type: date, description: 上门取件日}
  pickup_addr: {type: text, description: 取件地点, examples: [国贸三期B座, 静安区延平路98号, 美林湖畔7栋, 市一医院住院部, 外国语学院南苑, 锦江区东大街99号, 蓝湾公寓1208, 金茂大厦前台]}
  worn_outside: {type: boolean, description: 是否穿出过门}
  care: {type: choice, many: true, description: 加购护理品, values: {后跟贴: [], 半码垫: [], 鞋油: [], 防水喷雾: [喷雾]}}
