name: ruanjian
description: 企业协作软件的订阅与技术支持
language: zh
intents:
  upgrade:
    description: 购买或变更订阅
    examples: [想升级版本, 再加几个账号, 买企业版, 套餐怎么换]
    required: [target_plan, seats]
    optional: [current_plan, billing_cycle, modules, company]
  report_bug:
    description: 反馈软件故障
    examples: [系统报错了, 登不上去, 页面打不开, 有个bug]
    required: [feature]
    optional: [error_code, platform, since, email]
  cancel:
    description: 停止订阅
    examples: [不续费了, 我们要停用, 关闭订阅, 注销企业账号]
    required: [company]
    optional: [end_date, keep_data]
entities:
  company:
    type: text
    description: 客户公司名
    examples: [蜂巢互动, 远山设计, 极光数据, 百味餐饮, 鹿鸣教育, 天工智造, 橙子传媒, 青云物流, 北辰医药, NovaTech, 三只羊商贸, 海纳咨询]
  current_plan:
    type: choice
    description: 现在的版本
    values:
      免费版: []
      标准版: []
      专业版: [Pro]
      旗舰版: []
  target_plan:
    type: choice
    description: 想换到的版本
    values:
      免费版: []
      标准版: []
      专业版: [Pro]
      旗舰版: []
  seats: {type: integer, description: 账号数量, min: 1, max: 5000}
  billing_cycle:
    type: choice
    description: 付费周期
    values: [月付, 季付, 年付]
  modules:
    type: choice
    description: 加购的模块
    many: true
    values: [考勤, 审批, CRM, 视频会议, 网盘]
  feature:
    type: text
    description: 出问题的功能
    examples: [导出Excel, 扫码登录, 消息推送, 日历同步, 在线文档, 打卡定位, 附件上传, 报表中心, 屏幕共享, 通讯录搜索, 甘特图, 单点登录]
  error_code: {type: pattern, description: 错误码, pattern: 'ERR-\d{4}'}
  platform:
    type: choice
    description: 在哪个端
    values:
      网页: [浏览器]
      Windows: []
      Mac: []
      安卓: []
      iOS: [苹果手机]
  since: {type: date, description: 问题从哪天开始, prefer: past}
  email: {type: email, description: 联系邮箱}
  end_date: {type: date, description: 用到哪天为止}
  keep_data: {type: boolean, description: 停用后是否保留数据}
