name: yinhang
description: 银行客服：转账、挂失和交易争议
language: zh
intents:
  转账:
    description: 给别人转钱
    examples: [我要转一笔钱, 帮我汇个款, 给人打钱, 预约转账]
    required: [收款人, 金额]
    optional: [转出卡, 转账日期, 短信通知]
  挂失:
    description: 卡丢了挂失补办
    examples: [卡丢了, 钱包被偷了, 赶紧冻结我的卡, 补办一张卡]
    required: [转出卡]
    optional: [领卡网点]
  交易争议:
    description: 对一笔扣款有异议
    examples: [这笔不是我刷的, 被多扣钱了, 卡被盗刷, 账单有问题]
    required: [商户, 金额]
    optional: [交易日期, 流水号]
entities:
  收款人:
    type: text
    description: 收钱的人或单位
    examples: [张伟, 刘桂芳, 宏达建材有限公司, 王小虎, 陈静, 上官婉, 育才中学, 李国庆, 安居物业, Tom Lee, 孟凡超, 谢雨欣]
  金额: {type: money, description: 转账或有争议的金额}
  转出卡:
    type: choice
    description: 用的是哪张卡
    values:
      储蓄卡: [借记卡]
      信用卡: []
      工资卡: []
      社保卡: []
  转账日期: {type: date, description: 哪天转出}
  交易日期: {type: date, description: 有问题的交易发生在哪天, prefer: past}
  商户:
    type: text
    description: 扣款的商家
    examples: [沃尔玛, 爱奇艺, 中石化加油站, Apple Store, 全家便利店, 某某网络科技, 携程, 星巴克, 永辉超市, 金钻KTV, Steam, 屈臣氏]
  流水号: {type: pattern, description: 交易流水号, pattern: 'T\d{8}'}
  领卡网点:
    type: text
    description: 去哪个网点领新卡
    examples: [中关村支行, 城南分理处, 人民路支行, 高新区支行, 总行营业部, 五一广场网点, 大学城支行, 陆家嘴支行, 开发区分行, 东门储蓄所, 滨湖支行, 火车站网点]
  短信通知: {type: boolean, description: 是否短信通知收款人}
