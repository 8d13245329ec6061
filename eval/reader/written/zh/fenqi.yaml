name: fenqi
description: 消费贷款：借款、还款和延期
language: zh
intents:
  借款:
    description: 申请一笔借款
    examples: [想借点钱, 我能贷多少, 申请借款, 周转一下]
    required: [借款金额, 期数]
    optional: [用途, 月收入, 工作单位]
  提前还款:
    description: 提前还一部分或全部
    examples: [想提前结清, 先还一部分, 把钱还了, 提前还款]
    required: [借据号, 还款金额]
    optional: [还款日]
  申请延期:
    description: 推迟本期还款
    examples: [这个月还不上, 能晚几天吗, 申请宽限, 缓一缓再还]
    required: [借据号, 延至日期]
    optional: [还款日, 延期原因]
entities:
  借款金额: {type: money, description: 要借多少}
  还款金额: {type: money, description: 要还多少}
  月收入: {type: money, description: 每月收入}
  期数: {type: integer, description: 分几期, min: 1, max: 60}
  用途:
    type: choice
    description: 借钱做什么
    values: [装修, 教育, 医疗, 旅游, 日常消费]
  工作单位:
    type: text
    description: 在哪上班
    examples: [富士康, 市公交公司, 顺丰速运, 第一人民医院, 个体户, 中国电信, 比亚迪汽车, 红星小学, 美团, 国家电网, 永辉超市, 华润置地]
  借据号: {type: pattern, description: 借据编号, pattern: 'JJ\d{6}'}
  还款日: {type: date, description: 原定或计划还款的日期}
  延至日期: {type: date, description: 想推迟到哪天}
  延期原因:
    type: text
    description: 为什么还不上
    examples: [工资没发, 失业了, 住院, 生意亏损, 家里老人生病, 货款没收回来, 银行卡被冻结, 刚生孩子, 出了车祸, 公司倒闭, 在国外, 被骗了钱]
  自动还款: {type: boolean, description: 是否到期自动扣款}
