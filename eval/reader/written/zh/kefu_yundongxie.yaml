name: kefu_yundongxie
description: 运动服饰折扣店
language: zh
intents:
  查单:
    description: 查订单
    examples: [查订单, 啥时候发, 到哪了, 物流不动]
    required: [订单]
    optional: [货品, 下单日]
  换货:
    description: 换货
    examples: [换码, 换颜色, 想换一件, 发错了要换]
    required: [订单]
    optional: [买的码, 换的码, 买的色, 换的色]
  退货:
    description: 退货
    examples: [退了, 申请退货, 不合适不要了, 退款]
    required: [订单]
    optional: [退回渠道]
  改地址:
    description: 改地址
    examples: [地址写错, 改寄别处, 换地址, 改收货地址]
    required: [新地址]
    optional: []
entities:
  订单: {type: pattern, description: 订单号, pattern: '\d{11}'}
  货品:
    type: text
    description: 商品
    examples: [加绒运动裤, 瑜伽紧身裤, 防风跑步外套, 速干T恤, 三条纹卫衣, 篮球短裤, 羽绒背心, 抓绒半拉链]
  买的码:
    type: choice
    description: 已经买的尺码
    values:
      S: []
      M: []
      L: []
      XL: []
  换的码:
    type: choice
    description: 要换的尺码
    values:
      S: []
      M: []
      L: []
      XL: []
  买的色:
    type: choice
    description: 已经买的颜色
    values:
      黑色: []
      白色: []
      灰色: []
      蓝色: []
      红色: []
  换的色:
    type: choice
    description: 要换的颜色
    values:
      黑色: []
      白色: []
      灰色: []
      蓝色: []
      红色: []
  下单日: {type: date, description: 下单日期, prefer: past}
  退回渠道:
    type: choice
    description: 怎么退回
    values:
      上门取件: []
      到店退: []
      自己寄: []
  新地址:
    type: text
    description: 新的收货地址
    examples: [体育学院北区5栋, 奥园一期22号楼, 江干区凤起东路8号, 南湖街道文艺路, 华为坂田基地G区, 新城花园南门, 河东区十一经路, 东区消防救援站]
