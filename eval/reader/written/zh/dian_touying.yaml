name: dian_touying
description: 投影仪品牌商城在线客服
language: zh
intents:
  bookInstall:
    description: 预约上门安装
    examples: [约个师傅来装, 幕布要安装, 什么时候能上门, 帮我吊装一下]
    required: [visitDate, visitTime]
    optional: [ownedModel, addOns, purchaseDate]
  exchange:
    description: 把已买的机器换成别的型号
    examples: [想换个型号, 亮度不够要换, 补差价升级, 发错机器了]
    required: [ownedModel, wantedModel]
    optional: [orderId, purchaseDate, boxKept]
  returnItem:
    description: 退货退款
    examples: [我要退掉, 七天无理由, 不满意想退, 退货怎么弄]
    required: [orderId]
    optional: [ownedModel, purchaseDate, boxKept, refundTo]
  buy:
    description: 选购新机
    examples: [想买台投影, 推荐一款, 再下一单, 卧室用的来一台]
    required: [wantedModel]
    optional: [budget, addOns]
entities:
  orderId: {type: pattern, pattern: 'P-\d{6}', description: 商城订单号}
  ownedModel: {type: text, description: 顾客已经买到手的型号, examples: [星幕S1, 极光Pro, 小魔盒, 影巨人4K, 随行Mini, 曜石X3, 云台版Q2, 青春版Z6]}
  wantedModel: {type: text, description: 想买或想换成的型号, examples: [星幕S2, 极光Max, 三色激光版, 超短焦U1, 曜石X5, 口袋投影Go, 旗舰版H7, 小魔盒二代]}
  purchaseDate: {type: date, prefer: past, description: 购机日期}
  visitDate: {type: date, description: 师傅上门日期}
  visitTime: {type: time, description: 师傅上门时间}
  budget: {type: money, description: 预算上限}
  boxKept: {type: boolean, description: 原包装是否还在}
  refundTo: {type: choice, description: 退款去向, values: {支付宝: [], 微信: [], 银行卡: [储蓄卡], 商城余额: [余额]}}
  addOns: {type: choice, many: true, description: 增值服务, values: {延保: [延长保修], 吊装: [], 布线: [走线], 画面调校: [调色]}}
