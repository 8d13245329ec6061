name: kefu_lipei
description: 医疗保险理赔热线
language: zh
intents:
  报案:
    description: 理赔报案
    examples: [住院了要理赔, 报个案, 申请报销, 怎么理赔]
    required: [被保人, 医院]
    optional: [入院日, 出院日, 总费用]
  查进度:
    description: 查询理赔进度
    examples: [赔款到哪了, 审核完没, 查理赔, 啥时候打款]
    required: [案件号]
    optional: []
  补材料:
    description: 补交材料
    examples: [补材料, 还缺什么, 发票补交, 再传个病历]
    required: [材料]
    optional: [提交日]
entities:
  被保人:
    type: text
    description: 被保险人姓名
    examples: [倪海燕, 殷志远, 尚小云, 艾力江, 柴静雯, 卞国华, William Xu, 毕安琪]
  医院:
    type: text
    description: 就诊医院
    examples: [省人民医院, 华西二院, 市中医院, 协和西院, 儿童医学中心, 中山三院, 县第一医院, 同济光谷院区]
  入院日: {type: date, description: 入院日期, prefer: past}
  出院日: {type: date, description: 出院日期, prefer: past}
  总费用: {type: money, description: 医疗总花费}
  自付额: {type: money, description: 医保报销后自己付的部分}
  案件号: {type: pattern, description: 理赔案件号, pattern: 'LP\d{7}'}
  材料:
    type: choice
    description: 要补交的材料
    values:
      发票: []
      病历: []
      费用清单: []
      出院小结: []
    many: true
  提交日: {type: date, description: 打算交材料的日期}
