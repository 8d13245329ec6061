name: kefu_jiaoyu
description: 网课平台学员服务
language: zh
intents:
  报课:
    description: 报名课程
    examples: [想报课, 买课程, 报个班, 续报]
    required: [课程]
    optional: [开课日, 学员]
  转班:
    description: 转到别的班
    examples: [想转班, 换个老师, 时间冲突换班, 转课]
    required: [转入班]
    optional: [课程]
  退课:
    description: 退课退费
    examples: [退课, 不想学了, 退学费, 申请退款]
    required: [课程]
    optional: [已上节数, 剩余节数, 退费]
entities:
  课程:
    type: text
    description: 已报或要报的课程
    examples: [雅思6.5冲刺班, 初级会计, Python入门, 少儿编程L2, 教资笔试班, 日语N3, 公考行测, 初二物理]
  转入班:
    type: text
    description: 想转入的班
    examples: [雅思基础班, 中级会计, 数据分析周末班, 图形化编程L1, 教资面试班, 日语N4晚班, 申论精讲, 初二数学提高班]
  学员:
    type: text
    description: 学员姓名
    examples: [安若曦, 包文正, 陈果, 段小楼, Eric Ma, 冯程程, 葛天, 胡一菲]
  报名日: {type: date, description: 报名的日期, prefer: past}
  开课日: {type: date, description: 想开始上课的日期}
  已上节数: {type: integer, description: 已经上了几节}
  剩余节数: {type: integer, description: 还剩几节}
  退费: {type: money, description: 退费金额}
  要教材: {type: boolean, description: 是否邮寄纸质教材}
