name: ershou
description: 二手手机和数码回收
language: zh
intents:
  估价:
    description: 给旧机器估价
    examples: [旧手机能卖多少, 回收吗, 估个价, 想把平板卖了]
    required: [机型, 成色]
    optional: [毛病, 配件, 购机日期, 心理价]
  约回收:
    description: 约人上门或邮寄回收
    examples: [来收吧, 怎么寄给你们, 约上门回收, 卖了]
    required: [机型, 交付方式]
    optional: [上门地址, 上门日期]
  议价:
    description: 对质检后的报价有异议
    examples: [怎么压价了, 跟估的不一样, 质检不认可, 价格太低了]
    required: [回收单号]
    optional: [初报价, 质检价, 心理价]
entities:
  机型:
    type: text
    description: 要卖的机器
    examples: [iPhone 12, 华为P40 Pro, 小米11, iPad mini 5, ThinkPad X1, OPPO Reno8, 佳能200D, Switch续航版, vivo X80, 三星S22, Apple Watch S7, 红米K50]
  成色:
    type: choice
    description: 外观成色
    values:
      全新未拆: []
      几乎全新: [99新]
      轻微划痕: []
      明显磕碰: []
  毛病:
    type: choice
    description: 功能问题
    many: true
    values: [屏幕碎, 电池不耐用, 进过水, 面容失灵, 拆修过]
  配件:
    type: choice
    description: 还在的配件
    many: true
    values: [包装盒, 充电器, 发票, 耳机]
  购机日期: {type: date, description: 哪天买的, prefer: past}
  心理价: {type: money, description: 卖家想卖的价}
  初报价: {type: money, description: 下单时的估价}
  质检价: {type: money, description: 质检后的报价}
  交付方式:
    type: choice
    description: 怎么交货
    values: [上门, 邮寄, 到店]
  上门地址:
    type: text
    description: 上门地址
    examples: [天府软件园D区, 民族大道光谷一号, 西单大悦城门口, 泰然八路, 新华联家园北区, 黄村西大街, 交大闵行校区, 软件新城, 珠江帝景, 南屏街, 三里亭苑, 汇智大厦]
  上门日期: {type: date, description: 哪天上门}
  回收单号: {type: pattern, description: 回收单号, pattern: 'R\d{7}'}
