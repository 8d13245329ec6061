name: kefu_zhengquan
description: 证券营业部客服
language: zh
intents:
  调佣:
    description: 申请调整佣金
    examples: [佣金太高, 调佣, 降手续费, 能给万一吗]
    required: [资金账号]
    optional: [现佣金, 目标佣金]
  开权限:
    description: 开通交易权限
    examples: [开创业板, 开通科创板, 想做两融, 开权限]
    required: [权限]
    optional: [预约日]
  转账问题:
    description: 银证转账异常
    examples: [钱转不出来, 转账没到, 银证转账失败, 入金没显示]
    required: [转账金额]
    optional: [银行, 转账日]
entities:
  资金账号: {type: pattern, description: 资金账号, pattern: '\d{10}'}
  现佣金: {type: number, description: 现在的佣金，万分之几}
  目标佣金: {type: number, description: 希望的佣金，万分之几}
  权限:
    type: choice
    description: 要开通的权限
    values:
      创业板: []
      科创板: []
      北交所: []
      港股通: []
      融资融券: [两融]
    many: true
  银行:
    type: text
    description: 存管银行
    examples: [工商银行, 招行, 建设银行, 浦发, 民生银行, 邮储, 兴业银行, 宁波银行]
  转账金额: {type: money, description: 转账的金额}
  转账日: {type: date, description: 发起转账的日期, prefer: past}
  预约日: {type: date, description: 到营业部的日期}
  客户经理:
    type: text
    description: 客户经理
    examples: [小柏, 闻经理, 史俊, 姚倩, 老贺, 任经理, 伊琳, 关宏]
