name: kefu_luntai
description: 轮胎商城与门店安装
language: zh
intents:
  买胎:
    description: 购买轮胎
    examples: [换两条胎, 想买轮胎, 四条都换, 下单雪地胎]
    required: [轮胎型号, 条数]
    optional: [附加服务]
  预约安装:
    description: 预约到店安装
    examples: [约个时间装, 改下门店, 哪天能装, 预约换胎]
    required: [安装门店, 安装日]
    optional: [到店时间, 车牌]
  质保:
    description: 质保理赔
    examples: [轮胎鼓包了, 申请质保, 胎壁开裂, 走理赔]
    required: [轮胎型号]
    optional: [购入日, 已跑里程]
entities:
  轮胎型号:
    type: text
    description: 轮胎品牌型号
    examples: [米其林浩悦4, 马牌UC7, 邓禄普LM705, 朝阳1号, 倍耐力P7, 固特异御乘, 玛吉斯MA510, 佳通228]
  条数: {type: integer, description: 轮胎条数}
  已跑里程: {type: integer, description: 这套轮胎已行驶的公里数}
  购入日: {type: date, description: 轮胎购买日期, prefer: past}
  安装日: {type: date, description: 到店安装日期}
  到店时间: {type: time, description: 到店的钟点}
  安装门店:
    type: text
    description: 安装的门店
    examples: [文三路店, 北苑工场店, 龙华民治店, 高新西区店, 汽车城店, 江北观音桥店, 南湖大道店, 机场路店]
  车牌: {type: pattern, description: 车牌号, pattern: '[京沪浙粤苏川][A-Z][A-Z0-9]{5}'}
  附加服务:
    type: choice
    description: 加做的服务
    values:
      动平衡: []
      四轮定位: []
      换气门嘴: []
      充氮气: []
    many: true
