name: shop_zh
description: 服装网店的下单、物流和退换货
language: zh
timezone: Asia/Shanghai

intents:
  查询订单:
    description: 查订单状态和物流
    examples:
      - 订单[3393663495](订单号)到哪了
      - 我[上周三](下单日期)买的[红色T恤](商品)发货了吗
      - 快递怎么还没到
      - 帮我查一下物流
      - 我的[牛仔裤](商品)什么时候能送到
      - 看看我那单现在什么状态
    required: [订单号]
    optional: [商品, 下单日期, 手机号]
  购买商品:
    description: 选购商品并下单
    examples:
      - 我想买一件[羊毛大衣](商品)，要[M码](尺码)
      - 来[两](数量)件[黑色](颜色)的[衬衫](商品)
      - 有没有[300元](预算)以内的[羽绒服](商品)
      - 帮我下单一条[围巾](商品)，要[礼盒包装](附加服务)
      - 想看看[运动裤](商品)
      - 我要买衣服
    required: [商品, 尺码]
    optional: [颜色, 数量, 附加服务, 预算, 收货地址, 送货日期, 发票, 邮箱]
    event: 购买
  退换货:
    description: 退货退款或换货
    examples:
      - 这件[外套](商品)我想退掉
      - 穿着[太小](退货原因)了，能换成[L码](尺码)吗
      - 收到的[毛衣](商品)有[破损](退货原因)，我要退款
      - 退货怎么操作
      - 你们[发错货](退货原因)了
      - 订单[5021847763](订单号)申请换货
    required: [订单号, 退货原因]
    optional: [商品, 尺码, 退款方式]
    event: 退货
    recall_events: true
  修改配送:
    description: 修改收货地址或送货时间
    examples:
      - 能改到[周五](送货日期)再送吗
      - 把收货地址改成[杭州市文三路88号](收货地址)
      - 白天家里没人，[晚上七点](送货时间)送吧
      - 我地址填错了
      - 想改一下送货时间
      - 收件电话换成[13800138000](手机号)
    required: [订单号]
    optional: [收货地址, 送货日期, 送货时间, 手机号]
  取消订单:
    description: 取消还没发货的订单
    examples:
      - 取消订单[7710293846](订单号)
      - 拍错了，帮我取消
      - 那双[靴子](商品)别发货了，我不买了
      - 现在撤单还来得及吗
      - 衣服买重了，这个订单不要了
      - 把我[昨天](下单日期)下的单取消掉
    required: [订单号]
    optional: [商品, 下单日期, 退款方式]

entities:
  订单号: {type: pattern, pattern: '\d{10}', description: 订单编号}
  商品: {type: text, description: 商品名称, examples: [红色T恤, 羊毛大衣, 羽绒服, 牛仔裤, 衬衫]}
  下单日期: {type: date, prefer: past, description: 下单的日期}
  尺码:
    type: choice
    description: 顾客想要的尺码
    values: {S: [S码, 小码, 小号], M: [M码, 中码, 中号], L: [L码, 大码, 大号], XL: [XL码, 加大码]}
  颜色:
    type: choice
    description: 顾客想要的颜色
    values: {黑色: [黑的], 白色: [白的], 灰色: [灰的], 藏青色: [藏青, 深蓝色], 红色: [红的], 米色: []}
  数量: {type: integer, min: 1, max: 99, description: 购买的件数}
  附加服务:
    type: choice
    many: true
    description: 订单的附加服务
    values: {礼盒包装: [礼盒], 贺卡: [], 加急配送: [加急]}
  预算: {type: money, description: 顾客最多愿意花的钱}
  发票: {type: boolean, description: 是否需要发票}
  退货原因:
    type: choice
    description: 退换货的原因
    values:
      太小: [偏小, 太紧]
      太大: [偏大, 太肥]
      质量问题: [破损, 开线, 掉色]
      发错货: [发错了]
      不想要了: [不喜欢]
  退款方式:
    type: choice
    description: 退款退到哪里
    values: {原路退回: [原路返回], 账户余额: [余额]}
  收货地址:
    type: text
    description: 收货的地址
    examples: [杭州市文三路88号, 成都市锦江区春熙路12号]
    critical: true
    event: 修改地址
  送货日期: {type: date, description: 希望送货的日期}
  送货时间: {type: time, description: 希望送货的时间}
  手机号: {type: phone, scope: user, sensitive: true, description: 顾客的手机号}
  邮箱: {type: email, scope: user, sensitive: true, description: 顾客的电子邮箱}

records:
  订单:
    key: order_id
    keep: [status, total, eta]

tools:
  get_order: {cache: 5m}
  list_orders: {cache: 5m}
  search_products: {cache: 1h}
  get_customer: {cache: 1h, sets: {手机号: contact.phone}}
  create_order: {effect: write}
  update_delivery: {effect: write}
  create_return: {effect: write}
  cancel_order: {effect: write}
