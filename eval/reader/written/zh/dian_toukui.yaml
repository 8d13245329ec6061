name: dian_toukui
description: 骑行头盔和护具网店客服
language: zh
intents:
  查物流:
    description: 查询包裹到哪了
    examples: [我的头盔发了吗, 快递到哪了, 物流一直不动, 怎么还没收到]
    required: [订单号]
    optional: [商品, 下单日期]
  换货:
    description: 换尺码或颜色
    examples: [戴着太紧想换, 换个颜色, 码数不合适, 能换大一号吗]
    required: [订单号, 想换尺码]
    optional: [商品, 收到尺码, 想要颜色, 取件日期]
  退货:
    description: 退回商品并退款
    examples: [我要退货, 不想要了, 这个给我退了, 申请退货退款]
    required: [订单号]
    optional: [商品, 下单日期, 取件日期, 取件地址]
  购买:
    description: 下新订单
    examples: [想买个头盔, 再来一个, 帮我下单, 给家里人也买一顶]
    required: [商品]
    optional: [想要颜色, 数量, 配件]
entities:
  订单号: {type: pattern, pattern: 'TK\d{7}', description: 订单编号}
  商品: {type: text, description: 正在咨询的商品, examples: [碳纤维全盔, 夏季半盔, 儿童轮滑盔, 护膝四件套, 防摔手套, 复古哈雷盔, 骑行护甲, 双镜揭面盔]}
  下单日期: {type: date, prefer: past, description: 哪天买的}
  取件日期: {type: date, description: 快递上门取退换件的日子}
  收到尺码: {type: choice, description: 顾客手上那件的尺码, values: {S: [小号], M: [中号], L: [大号], XL: [加大号]}}
  想换尺码: {type: choice, description: 要换成的尺码, values: {S: [小号], M: [中号], L: [大号], XL: [加大号]}}
  想要颜色: {type: choice, description: 希望发的颜色, values: [黑色, 白色, 红色, 灰色]}
  数量: {type: integer, description: 新买几件}
  配件: {type: choice, many: true, description: 加购的配件, values: [防雾贴, 头盔锁, 收纳袋, 备用镜片]}
  取件地址: {type: text, description: 上门取件的地址, examples: [朝阳区望京西园312号楼, 南山区桃园路88号, 锦绣花园6栋902, 武侯区科华北路17号, 理工大学东门菜鸟驿站, 滨江区江陵路56号, 阳光新城二期3单元, 和平里东街9号院]}
