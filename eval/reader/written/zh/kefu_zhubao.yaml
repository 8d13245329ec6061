name: kefu_zhubao
description: 珠宝首饰店售后
language: zh
intents:
  resize:
    description: 改戒圈
    examples: [戒指大了, 改圈口, 戴不进去, 想改小一号]
    required: [target_ring_size]
    optional: [current_ring_size, piece]
  repair:
    description: 维修保养
    examples: [链子断了, 钻掉了, 想清洗, 送修首饰]
    required: [piece]
    optional: [care_items, drop_off_date]
  invoice:
    description: 开发票
    examples: [开张发票, 补发票, 发票没收到, 要电子票]
    required: [invoice_title]
    optional: [invoice_email]
entities:
  piece:
    type: text
    description: 首饰名称
    examples: [六爪钻戒, 古法金手镯, 珍珠耳钉, 18K金项链, 素圈对戒, 翡翠吊坠, 转运珠手链, 铂金尾戒]
  current_ring_size: {type: integer, description: 戒指现在的圈号}
  target_ring_size: {type: integer, description: 要改到的圈号}
  purchase_date: {type: date, description: 购买日期, prefer: past}
  drop_off_date: {type: date, description: 送到门店的日期}
  care_items:
    type: choice
    description: 保养项目
    values:
      清洗: []
      抛光: []
      焊接: []
      电镀: []
      刻字: []
    many: true
  store:
    type: text
    description: 办理门店
    examples: [万象城店, 王府井店, 德基广场店, 天河城店, 春熙路店, 五一广场店, 正大广场店, 解放碑店]
  invoice_title:
    type: text
    description: 发票抬头
    examples: [杭州云杉科技有限公司, 苏婉清, 上海鼎盛贸易有限公司, 李国强, 青禾文化传媒, 深圳市百川电子厂, 周子墨, 明德律师事务所]
  invoice_email: {type: email, description: 接收发票的邮箱}
