name: fuwu_yimiao
description: 社区卫生中心的疫苗预约、接种反应和接种证明
language: zh
intents:
  book_shot: {description: 预约接种, examples: [想打疫苗, 约第二针, 给孩子约预防针, 还有苗吗帮我约], required: [vaccines, recipient, shot_date], optional: [shot_time, site, dose_no]}
  report_reaction: {description: 反映接种后不适, examples: [打完针发烧了, 胳膊肿了, 接种后起疹子, 有不良反应], required: [recipient, last_shot_date], optional: [temperature]}
  get_certificate: {description: 开接种证明, examples: [开个接种证明, 入学要查验, 补接种记录, 要英文证明], required: [recipient], optional: [email, english]}
entities:
  vaccines: {type: choice, many: true, description: 要预约的疫苗, values: {流感: [], 乙肝: [], HPV: [九价], 带状疱疹: [], 肺炎: [], 水痘: []}}
  recipient: {type: text, description: 受种人姓名, examples: [贺小雨, 童安安, 屈建华, 蓝心怡, 申屠明, 花蕾, 仇大海, 伍思思]}
  shot_date: {type: date, description: 想哪天来打}
  last_shot_date: {type: date, prefer: past, description: 上一针的接种日期}
  shot_time: {type: time, description: 几点来}
  site: {type: text, description: 接种点, examples: [花园路卫生中心, 东湖社区门诊, 区疾控, 新桥卫生院, 北站接种点, 长青街道服务站, 妇保院门诊, 南苑分院]}
  dose_no: {type: integer, min: 1, max: 5, description: 要打的是第几针}
  temperature: {type: number, description: 目前体温}
  email: {type: email, description: 接收证明的邮箱}
  english: {type: boolean, description: 证明是否要英文版}
