name: tijian
description: 体检中心预约
language: zh
intents:
  约体检:
    description: 预约体检
    examples: [想做个体检, 给父母约体检, 入职体检怎么约, 用公司的体检卡]
    required: [体检人, 套餐, 体检日期]
    optional: [分院, 加项, 性别, 已婚, 卡号]
  取报告:
    description: 领取或解读体检报告
    examples: [报告出了没, 帮我看看报告, 报告发我, 电子版在哪]
    required: [体检人]
    optional: [上次体检日期, 报告邮箱]
entities:
  体检人:
    type: text
    description: 受检人姓名
    examples: [王建华, 李雪, 张桂兰, 刘子航, 陈国平, 赵丽, 孙一诺, 周大伟, 吴敏, 郑强, 冯程程, 褚卫国]
  套餐:
    type: text
    description: 体检套餐
    examples: [入职体检, 关爱父母套餐, 白领基础版, 孕前检查, 尊享VIP, 防癌筛查, 健康证, 青年A, 心脑血管专项, 女性两癌筛查, 驾照体检, 深度全身]
  加项:
    type: choice
    description: 额外加的项目
    many: true
    values: [胃肠镜, 肺部CT, 甲状腺彩超, 幽门螺杆菌, 骨密度, 肿瘤标志物]
  分院:
    type: text
    description: 在哪个分院
    examples: [国贸分院, 陆家嘴分院, 总院, 南山分院, 城西体检中心, 天河分院, 金融街店, 新区院区, 武侯分院, 滨江分部, 五四北分院, 江汉路门诊部]
  体检日期: {type: date, description: 哪天体检}
  上次体检日期: {type: date, description: 已做过的体检的日期, prefer: past}
  性别:
    type: choice
    description: 性别
    values: [男, 女]
  已婚: {type: boolean, description: 是否已婚}
  卡号: {type: pattern, description: 体检卡号, pattern: 'TJ\d{8}'}
  报告邮箱: {type: email, description: 接收报告的邮箱}
