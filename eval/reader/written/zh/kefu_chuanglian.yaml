name: kefu_chuanglian
description: 定制窗帘店
language: zh
intents:
  定制:
    description: 下单定做窗帘
    examples: [定做窗帘, 想做个纱帘, 给卧室配帘子, 按尺寸下单]
    required: [宽度, 高度]
    optional: [面料, 安装方式]
  返工:
    description: 做错了要求改
    examples: [做短了, 尺寸不对, 要返工, 颜色发错了]
    required: [订单编号]
    optional: [收到颜色, 想要颜色]
  上门测量:
    description: 预约量尺
    examples: [来量个尺寸, 约测量, 师傅能上门吗, 免费量尺]
    required: [小区, 测量日]
    optional: []
entities:
  订单编号: {type: pattern, description: 订单编号, pattern: 'CL-\d{4}'}
  宽度: {type: number, description: 窗帘宽，米}
  高度: {type: number, description: 窗帘高，米}
  面料:
    type: text
    description: 面料
    examples: [雪尼尔, 棉麻, 高精密遮光布, 金刚纱, 丝绒, 幻影纱, 仿羊绒, 亚麻混纺]
  收到颜色:
    type: choice
    description: 实际收到的颜色
    values:
      奶茶色: []
      浅灰: []
      墨绿: []
      米白: []
      雾霾蓝: []
  想要颜色:
    type: choice
    description: 顾客要的颜色
    values:
      奶茶色: []
      浅灰: []
      墨绿: []
      米白: []
      雾霾蓝: []
  安装方式:
    type: choice
    description: 挂法
    values:
      挂钩: []
      打孔: []
      轨道: []
  小区:
    type: text
    description: 上门的小区
    examples: [万科城市之光, 绿城桂花园, 龙湖天街公寓, 中海国际社区, 阳光100, 东方明珠苑, 融创壹号院, 桃源居]
  测量日: {type: date, description: 上门测量日期}
