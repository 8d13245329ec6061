name: fuwu_baodan
description: 健康和意外保险的投保、理赔与受益人变更
language: zh
intents:
  buy_policy: {description: 购买保险, examples: [想买份保险, 给孩子投保, 有什么意外险, 再加一份], required: [plans, insured_name], optional: [start_on, insured_age, auto_renew]}
  file_claim: {description: 申请理赔, examples: [我要报销医药费, 申请理赔, 住院了怎么赔, 摔伤了报案], required: [policy_no, incident_on], optional: [hospital, total_cost, self_paid, insured_name]}
  change_beneficiary: {description: 变更受益人, examples: [改受益人, 受益人换成我女儿, 想指定受益人, 保单受益人不对], required: [policy_no, beneficiary]}
entities:
  plans: {type: choice, many: true, description: 想买的险种, values: {医疗险: [百万医疗], 意外险: [], 重疾险: [], 旅行险: [], 寿险: []}}
  insured_name: {type: text, description: 被保险人姓名, examples: [余子墨, 关秀云, 令狐峰, 江晓, 单国华, 池悦, 耿亮, 麦嘉欣]}
  beneficiary: {type: text, description: 新的受益人姓名, examples: [余建设, 关小彤, 安然, 郑淑华, 路遥远, 纪文, 展鹏, 乐思思]}
  insured_age: {type: integer, min: 0, max: 100, description: 被保险人年龄}
  start_on: {type: date, description: 保单起保日}
  incident_on: {type: date, prefer: past, description: 出险或就医的日期}
  policy_no: {type: pattern, pattern: 'P\d{7}', description: 保单号}
  hospital: {type: text, description: 就诊医院, examples: [市第一人民医院, 华西医院, 积水潭医院, 区妇幼保健院, 湘雅二院, 县中医院, 瑞金医院, 省儿童医院]}
  total_cost: {type: money, description: 医疗总费用}
  self_paid: {type: money, description: 医保报销后自己付的部分}
  auto_renew: {type: boolean, description: 是否自动续保}
