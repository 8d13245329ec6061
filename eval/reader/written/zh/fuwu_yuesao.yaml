name: fuwu_yuesao
description: 家政公司的月嫂、育儿嫂和护工服务
language: zh
intents:
  findCarer: {description: 找家政或护理人员, examples: [想请个月嫂, 找个住家阿姨, 老人需要护工, 有没有钟点工], required: [serviceType, startDate], optional: [endDate, monthlyBudget, liveIn, skills]}
  interview: {description: 预约面试阿姨, examples: [想见见阿姨, 约个面试, 能视频聊聊吗, 安排见面], required: [candidate, meetDate], optional: [meetTime]}
  replaceCarer: {description: 更换现在的阿姨, examples: [我要换阿姨, 这个不合适, 阿姨不干了再派一个, 换个人], required: [currentCarer], optional: [candidate, currentPay, monthlyBudget, startDate]}
entities:
  serviceType: {type: choice, description: 需要的工种, values: {月嫂: [], 育儿嫂: [], 护工: [], 钟点工: [小时工]}}
  startDate: {type: date, description: 上户日期}
  endDate: {type: date, description: 服务结束日期}
  meetDate: {type: date, description: 面试日期}
  meetTime: {type: time, description: 面试时间}
  currentCarer: {type: text, description: 现在在家里做的阿姨, examples: [张阿姨, 王姐, 李秀梅, 小何, 陈阿姨, 赵大姐, 孙桂香, 老马]}
  candidate: {type: text, description: 想面试或想换来的人, examples: [刘阿姨, 周姐, 杨春花, 黄阿姨, 郑师傅, 吴玉兰, 小谢, 冯大姐]}
  currentPay: {type: money, description: 现在每月付的工资}
  monthlyBudget: {type: money, description: 新请的人每月预算}
  liveIn: {type: boolean, description: 是否住家}
  skills: {type: choice, many: true, description: 要求会的技能, values: {做饭: [烧菜], 早教: [], 催乳: [], 开车: [], 推拿: [按摩], 辅食: []}}
