name: dian_tuiche
description: 婴儿推车与出行用品店
language: zh
intents:
  track:
    description: 查订单进度
    examples: [推车发货没, 查下物流, 几号能到, 订单什么状态]
    required: [order]
    optional: [product, ordered]
  swap_colour:
    description: 换颜色
    examples: [想换个颜色, 颜色发错了, 有色差要换, 换成别的色]
    required: [colour_new]
    optional: [order, colour_got, collect_day, product]
  send_back:
    description: 退货
    examples: [这车我要退, 买重了退一个, 办理退货, 不合适不要了]
    required: [order]
    optional: [product, ordered, collect_day, mobile]
  purchase:
    description: 买新的
    examples: [想买辆推车, 再拍一个, 给宝宝选一款, 我要下单]
    required: [product]
    optional: [colour_new, extras, city, gift_wrap]
entities:
  order: {type: pattern, pattern: 'BB\d{8}', description: 订单号}
  product: {type: text, description: 涉及的商品, examples: [高景观推车, 轻便伞车, 遛娃神器, 双胞胎推车, 腰凳背带, 提篮式座椅, 口袋登机车, 折叠餐椅]}
  ordered: {type: date, prefer: past, description: 下单那天}
  collect_day: {type: date, description: 上门收回旧货的日期}
  colour_got: {type: choice, description: 收到的颜色, values: {米白: [米色], 墨绿: [绿色], 深灰: [灰色], 粉色: [], 藏蓝: [蓝色]}}
  colour_new: {type: choice, description: 想要的颜色, values: {米白: [米色], 墨绿: [绿色], 深灰: [灰色], 粉色: [], 藏蓝: [蓝色]}}
  extras: {type: choice, many: true, description: 搭配购买的小件, values: [雨罩, 蚊帐, 杯架, 凉席, 脚套]}
  city: {type: text, description: 新订单寄往的城市, examples: [哈尔滨, 厦门, 乌鲁木齐, 绵阳, 石家庄, 珠海, 洛阳, 呼和浩特]}
  mobile: {type: phone, description: 联系手机}
  gift_wrap: {type: boolean, description: 要不要礼品包装}
