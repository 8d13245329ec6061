name: guahao
description: 医院预约挂号
language: zh
intents:
  挂号:
    description: 预约门诊
    examples: [我想挂个号, 约个专家, 孩子发烧看哪个科, 明天还有号吗]
    required: [就诊人, 科室, 就诊日期]
    optional: [医生, 就诊时间, 号别, 医保, 年龄]
  改约:
    description: 改动已有的预约
    examples: [预约想改一天, 那天去不了, 能换个时间看吗, 把号往后挪]
    required: [原预约日期, 就诊日期]
    optional: [预约号, 就诊时间]
  查报告:
    description: 查询检查结果
    examples: [报告出来了吗, 查下化验单, 结果在哪看, 片子好了没]
    required: [就诊人]
    optional: [检查项目, 检查日期]
entities:
  就诊人:
    type: text
    description: 看病的人的姓名
    examples: [李明轩, 王桂英, 张子涵, 刘德福, 陈思思, 杨帆, 赵铁柱, 吴梦琪, 司马南, 周小雨, 徐国强, 何静]
  年龄: {type: integer, description: 就诊人年龄, min: 0, max: 120}
  科室:
    type: choice
    description: 科室
    values:
      内科: []
      儿科: []
      皮肤科: []
      骨科: []
      眼科: []
      口腔科: [牙科]
      妇科: []
  医生:
    type: text
    description: 指定的医生
    examples: [王主任, 李建华, 张大夫, 陈晓红教授, 刘医生, 欧阳明, 赵敏副主任, 孙立平, 黄教授, 林芳, 高志远, 郑医生]
  号别:
    type: choice
    description: 号的种类
    values: [普通号, 专家号, 特需]
  就诊日期: {type: date, description: 要去看病的日子}
  原预约日期: {type: date, description: 原先约的日子}
  就诊时间: {type: time, description: 几点看}
  医保: {type: boolean, description: 是否用医保}
  预约号: {type: pattern, description: 预约编号, pattern: 'YY\d{6}'}
  检查项目:
    type: choice
    description: 做过的检查
    many: true
    values:
      血常规: [验血]
      CT: []
      B超: [彩超]
      核磁: []
      心电图: []
  检查日期: {type: date, description: 做检查的日子, prefer: past}
