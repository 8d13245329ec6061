name: kefu_qipei
description: 汽车用品与配件店
language: zh
intents:
  选配件:
    description: 按车型买配件
    examples: [买脚垫, 要雨刮, 配个记录仪, 下单机油]
    required: [配件名, 适配车型]
    optional: [年款, 安装日]
  不适配:
    description: 装不上退换
    examples: [装不上, 型号不对, 发成别的车的, 尺寸不合]
    required: [订单号]
    optional: [适配车型, 发来的车型]
  查发货:
    description: 查发货
    examples: [发货没, 定做好了吗, 到哪了, 催一下]
    required: [订单号]
    optional: [付款日]
entities:
  配件名:
    type: text
    description: 配件
    examples: [全包围脚垫, 无骨雨刮, 行车记录仪, 空调滤芯, 后备箱垫, LED大灯, 座椅套, 车顶行李架]
  适配车型:
    type: text
    description: 顾客自己的车
    examples: [本田思域, 大众朗逸, 比亚迪宋Plus, 丰田RAV4, 哈弗H6, Model Y, 五菱宏光, 日产轩逸]
  发来的车型:
    type: text
    description: 错发的配件对应的车
    examples: [本田雅阁, 大众宝来, 比亚迪秦, 丰田威兰达, 哈弗大狗, Model 3, 五菱荣光, 日产天籁]
  年款: {type: integer, description: 车的年款}
  订单号: {type: pattern, description: 订单号, pattern: 'QP\d{6}'}
  付款日: {type: date, description: 付款日期, prefer: past}
  安装日: {type: date, description: 到合作店安装的日期}
  包安装: {type: boolean, description: 是否需要安装服务}
  赠品:
    type: choice
    description: 赠品
    values:
      毛巾: []
      玻璃水: []
      挪车牌: []
      香薰: []
    many: true
