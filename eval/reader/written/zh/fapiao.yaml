name: fapiao
description: 电商平台开发票与重开发票
language: zh
intents:
  开票:
    description: 为订单申请发票
    examples: [开张发票, 我要报销, 能开专票吗, 补开发票]
    required: [order_id, title, invoice_type]
    optional: [tax_id, amount, email, paper, mail_address]
  重开:
    description: 发票开错了作废重开
    examples: [抬头写错了, 发票要换开, 税号不对, 财务说这票不能用]
    required: [title]
    optional: [wrong_title, tax_id, issued_on]
entities:
  order_id: {type: pattern, description: 订单号, pattern: 'DD\d{8}'}
  title:
    type: text
    description: 正确的发票抬头
    examples: [北京星河科技有限公司, 上海朗润贸易, 个人, 深圳市恒达电子厂, 浙江大学, 云帆律师事务所, 成都小满文化传媒, 市第三中学, 中建八局二公司, 蓝鲸网络, 海川物流集团, 广州美辰设计工作室]
  wrong_title:
    type: text
    description: 之前开错的抬头
    examples: [天津远航实业, 南京博雅咨询有限公司, 金禾食品, 苏州锐创精密, 王磊, 华信会计师事务所, 青岛海岳机械, 大地保险, 东升商贸行, 武汉光谷生物, 百川教育, 合众广告公司]
  tax_id: {type: pattern, description: 纳税人识别号, pattern: '91[0-9A-Z]{16}'}
  invoice_type:
    type: choice
    description: 发票种类
    values:
      普票: [普通发票]
      专票: [增值税专用发票]
  amount: {type: money, description: 开票金额}
  email: {type: email, description: 接收电子发票的邮箱}
  paper: {type: boolean, description: 是否需要纸质发票}
  mail_address:
    type: text
    description: 纸质发票寄送地址
    examples: [海淀区知春路27号, 静安区南京西路1266号, 天河北路233号财务部, 软件大道101号, 高新六路38号, 滨江区网商路599号, 经开区管委会二楼, 五四路158号, 工业园区星湖街328号, 和平区青年大街, 红谷滩绿地中心, 福田区深南大道6008号]
  issued_on: {type: date, description: 原发票开具日期, prefer: past}
