name: kefu_shoujidian
description: 手机专卖店线上客服
language: zh
intents:
  buyPhone:
    description: 购机
    examples: [买台手机, 想换新机, 下单, 有现货吗]
    required: [wantedModel]
    optional: [storage, accessories, pickupDate]
  tradeIn:
    description: 旧机抵扣
    examples: [旧手机能抵吗, 以旧换新, 估个价, 回收旧机]
    required: [ownedModel]
    optional: [tradeValue]
  repair:
    description: 维修
    examples: [屏幕碎了, 充不进电, 要修手机, 换电池]
    required: [ownedModel]
    optional: [purchasedOn, storeName]
  invoice:
    description: 开票
    examples: [开发票, 补发票, 要电子票, 发票抬头]
    required: [invoiceName]
    optional: [email]
entities:
  ownedModel:
    type: text
    description: 顾客现在用的手机
    examples: [iPhone 12, 小米11, 荣耀50, Mate 40, Reno8, 红米K40, vivo X70, 一加9]
  wantedModel:
    type: text
    description: 想买的手机
    examples: [iPhone 17, 小米15, Mate 70 Pro, Find X8, 荣耀Magic7, vivo X200, 红米Note14, Pura 80]
  storage:
    type: choice
    description: 想要的存储容量
    values:
      128G: []
      256G: []
      512G: []
      1TB: []
  accessories:
    type: choice
    description: 一起买的配件
    values:
      手机壳: []
      钢化膜: []
      充电头: []
      耳机: []
    many: true
  tradeValue: {type: money, description: 旧机折价}
  purchasedOn: {type: date, description: 现有手机的购买日期, prefer: past}
  pickupDate: {type: date, description: 到店日期}
  storeName:
    type: text
    description: 门店
    examples: [华强北店, 万达广场店, 中关村店, 大学城店, 步行街旗舰店, 高铁站店, 龙湖天街店, 印象城店]
  invoiceName:
    type: text
    description: 发票抬头
    examples: [林志远, 深圳启航电子有限公司, 周敏, 北京墨石设计工作室, 何家欢, 天津港通物流, 杨帆, 众合律师事务所]
  email: {type: email, description: 收发票的邮箱}
