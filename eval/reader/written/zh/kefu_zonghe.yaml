name: kefu_zonghe
description: 综合电商平台人工客服
language: zh
intents:
  查订单:
    description: 查询订单和物流
    examples: [东西到哪了, 查下订单, 怎么还没发货, 物流不更新]
    required: [订单号]
    optional: [商品, 下单时间]
  退货:
    description: 退货退款
    examples: [我要退货, 不想要了, 质量差退掉, 申请退款]
    required: [订单号]
    optional: [退货原因, 取件时间]
  改配送:
    description: 修改配送信息
    examples: [改地址, 换个时间送, 改收货人, 晚几天送]
    required: [订单号]
    optional: [新地址, 配送日期, 收货人]
  购买:
    description: 新下单
    examples: [再买一个, 帮我下单, 我想买, 重新拍]
    required: [商品]
    optional: [数量]
entities:
  订单号: {type: pattern, description: 订单号, pattern: '\d{10}'}
  商品:
    type: text
    description: 商品
    examples: [空气炸锅, 蓝色牛仔裤, 电动牙刷, 机械键盘, 保温饭盒, 红色T恤, 加湿器, 双人沙发套]
  下单时间: {type: date, description: 下单日期, prefer: past}
  配送日期: {type: date, description: 希望送货的日期}
  取件时间: {type: date, description: 退货上门取件的日期}
  新地址:
    type: text
    description: 改后的收货地址
    examples: [北京市通州区新华西街58号, 上海闵行区莘松路380弄, 广州天河区棠下村南边大街, 成都双流区航空港路9号, 南京栖霞区文枢东路2号, 青秀区民族大道131号, 恒大名都18栋, 科苑路15号科兴园]
  收货人:
    type: text
    description: 收货人姓名
    examples: [王秀芳, 李明轩, 张一鸣, 陈思思, 买合木提, Sophie Lin, 欧阳娜, 黄国庆]
  数量: {type: integer, description: 购买件数}
  退货原因:
    type: choice
    description: 退货的原因
    values:
      质量问题: []
      发错货: []
      不喜欢: []
      尺寸不合: []
