name: kefu_erji
description: 耳机音箱客服
language: zh
intents:
  lost_bud:
    description: 单耳或充电盒补配
    examples: [丢了一只, 补配左耳, 充电盒丢了, 单买一只]
    required: [设备, 补配件]
    optional: [补配价]
  exchange:
    description: 换货
    examples: [有杂音换一个, 颜色发错, 连不上想换, 换新]
    required: [设备]
    optional: [color_got, color_want]
  refund_status:
    description: 查退款
    examples: [退款到哪了, 钱没到账, 寄回去了没退, 查退款]
    required: [售后单]
    optional: [寄回日, 退款金额]
entities:
  设备:
    type: text
    description: 产品
    examples: [降噪豆4, FreeBuds Pro, 头戴式XM5, 骨传导运动耳机, 便携蓝牙音箱, 耳夹式C30, 电竞耳麦, 回音壁]
  补配件:
    type: choice
    description: 要补配的部分
    values:
      左耳: []
      右耳: []
      充电盒: []
      耳帽: []
    many: true
  补配价: {type: money, description: 补配的价格}
  退款金额: {type: money, description: 应退金额}
  color_got:
    type: choice
    description: 收到的颜色
    values:
      白色: []
      黑色: []
      紫色: []
      银色: []
  color_want:
    type: choice
    description: 想要的颜色
    values:
      白色: []
      黑色: []
      紫色: []
      银色: []
  售后单: {type: pattern, description: 售后单号, pattern: 'AS\d{6}'}
  寄回日: {type: date, description: 寄回的日期, prefer: past}
  购买日: {type: date, description: 购买的日期, prefer: past}
