name: kefu_dengju
description: 灯具店客服
language: zh
intents:
  补发:
    description: 破损缺件补发
    examples: [灯罩碎了, 少了配件, 补发一个, 到货是坏的]
    required: [灯具]
    optional: [破损数量, 收到数量]
  约安装:
    description: 预约师傅装灯
    examples: [约个安装, 师傅啥时候来, 改安装时间, 帮忙装灯]
    required: [安装日期]
    optional: [安装时间, 联系电话]
  换色温:
    description: 换货改色温
    examples: [光太黄想换, 色温不对, 换成白光, 发错光色了]
    required: [目标色温]
    optional: [当前色温]
entities:
  灯具:
    type: text
    description: 灯的名称
    examples: [客厅吸顶灯, 餐厅三头吊灯, 磁吸轨道灯, 床头壁灯, 风扇灯, 镜前灯, 落地钓鱼灯, 防眩射灯]
  收到数量: {type: integer, description: 一共收到几个}
  破损数量: {type: integer, description: 其中坏了几个}
  当前色温:
    type: choice
    description: 现在这盏的光色
    values:
      暖光: [黄光]
      中性光: []
      白光: [冷光]
  目标色温:
    type: choice
    description: 想换的光色
    values:
      暖光: [黄光]
      中性光: []
      白光: [冷光]
  签收日期: {type: date, description: 签收的日期, prefer: past}
  安装日期: {type: date, description: 师傅上门的日期}
  安装时间: {type: time, description: 师傅上门的时间}
  联系电话: {type: phone, description: 联系电话}
