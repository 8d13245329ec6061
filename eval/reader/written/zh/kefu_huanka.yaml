name: kefu_huanka
description: 银行信用卡服务台
language: zh
intents:
  调额:
    description: 调整信用额度
    examples: [想提额, 额度不够, 降低额度, 申请临时额度]
    required: [申请额度]
    optional: [现有额度]
  补卡:
    description: 挂失补卡
    examples: [卡丢了, 补张卡, 挂失, 卡片坏了]
    required: [卡尾号]
    optional: [寄送地址, 加急]
  争议:
    description: 对一笔交易有异议
    examples: [这笔不是我刷的, 被多扣了, 重复扣款, 交易有问题]
    required: [交易金额]
    optional: [商户, 交易日]
  分期:
    description: 账单分期
    examples: [办分期, 账单想分期, 分几期还, 这月还不上]
    required: [期数]
    optional: []
entities:
  卡尾号: {type: pattern, description: 卡号后四位, pattern: '\d{4}'}
  现有额度: {type: money, description: 目前的额度}
  申请额度: {type: money, description: 想调到的额度}
  交易金额: {type: money, description: 有异议的交易金额}
  商户:
    type: text
    description: 交易商户
    examples: [永辉超市, 中石化加油站, 海底捞, App Store, 华住酒店, 屈臣氏, 金鑫烟酒行, Agoda]
  交易日: {type: date, description: 交易发生日, prefer: past}
  期数: {type: integer, description: 分期期数}
  寄送地址:
    type: text
    description: 新卡寄送地址
    examples: [浦东新区张杨路500号, 天府三街199号B座, 越秀区东风中路41号, 建邺区江东中路98号, 翠苑四区12幢, 历下区泉城路17号, 光谷软件园C6栋, 和平区南京路189号]
  加急: {type: boolean, description: 是否加急寄卡}
