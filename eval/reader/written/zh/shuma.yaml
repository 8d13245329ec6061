name: shuma
description: 数码商城的订单、保价和换新
language: zh
intents:
  查订单:
    description: 查订单状态
    examples: [我的订单什么情况, 买的耳机发了没, 看看到哪了, 查一下购买记录]
    required: [订单编号]
    optional: [商品名称, 下单时间]
  申请价保:
    description: 买完降价要求补差价
    examples: [刚买就降价了, 能补差价吗, 申请价保, 比我买的时候便宜]
    required: [订单编号, 现价]
    optional: [商品名称, 购入价, 退款去向]
  改订单:
    description: 发货前修改订单
    examples: [拍错颜色了, 改下地址, 数量选错, 还没发货能改吗]
    required: [订单编号]
    optional: [颜色, 容量, 数量, 收货地址, 送货日期]
  取消订单:
    description: 不要了取消订单
    examples: [不想要了, 取消这单, 拍重了, 别发货了]
    required: [订单编号]
    optional: [商品名称, 退款去向]
entities:
  订单编号: {type: pattern, description: 订单编号, pattern: '\d{12}'}
  商品名称:
    type: text
    description: 买的东西
    examples: [iPhone 15 Pro, 华为Mate60, 降噪耳机, 小米手环8, 机械键盘, 27寸显示器, Switch游戏机, 充电宝, 大疆无人机, 联想小新笔记本, 扫地机器人, 罗技鼠标]
  下单时间: {type: date, description: 哪天下的单, prefer: past}
  购入价: {type: money, description: 买的时候付的价格}
  现价: {type: money, description: 现在的售价}
  颜色:
    type: choice
    description: 机身颜色
    values: [黑, 白, 银, 蓝, 金]
  容量:
    type: choice
    description: 存储容量
    values: [128G, 256G, 512G, 1T]
  数量: {type: integer, description: 购买件数, min: 1, max: 99}
  收货地址:
    type: text
    description: 送货地址
    examples: [通州区梨园镇云景里, 南山区粤海街道科苑路, 江宁大学城文鼎广场, 武侯区玉林南路3号, 嘉定区安亭镇墨玉路, 洪山区珞喻路1037号, 老家县城邮政局, 雁塔区电子二路, 番禺区大石街道, 余杭区未来科技城, 铁西区兴华街, 包河区滨湖世纪城]
  送货日期: {type: date, description: 希望哪天送到}
  退款去向:
    type: choice
    description: 钱退到哪里
    values: [原路退回, 账户余额, 银行卡]
