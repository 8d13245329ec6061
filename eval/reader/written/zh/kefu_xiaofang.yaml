name: kefu_xiaofang
description: 高校教务与后勤服务台
language: zh
intents:
  开证明:
    description: 开具证明
    examples: [开在读证明, 打成绩单, 要个证明, 办英文成绩单]
    required: [学号, 证明]
    optional: [份数, 领取日]
  换宿舍:
    description: 申请调宿
    examples: [想换宿舍, 调寝室, 搬到别的楼, 申请换寝]
    required: [现宿舍, 目标宿舍]
    optional: [搬迁日]
  补校园卡:
    description: 补办校园卡
    examples: [饭卡丢了, 补卡, 校园卡挂失, 卡消磁了]
    required: [学号]
    optional: [丢失日]
entities:
  学号: {type: pattern, description: 学号, pattern: '20\d{8}'}
  学生姓名:
    type: text
    description: 学生姓名
    examples: [蔺子昂, 宿晓雅, 吐尔逊, 朴智恩, 冼嘉豪, 仲夏, 亓文浩, Nguyen An]
  证明:
    type: choice
    description: 要开的证明
    values:
      在读证明: []
      成绩单: []
      学位证明: []
      排名证明: []
    many: true
  份数: {type: integer, description: 份数}
  现宿舍:
    type: text
    description: 现在住的宿舍
    examples: [梅园3栋412, 东十二舍205, 研究生公寓B610, 桃李苑7号楼, 紫荆2号楼318, 南区14栋, 学五楼521, 沁苑东9舍]
  目标宿舍:
    type: text
    description: 想搬去的宿舍
    examples: [竹园1栋108, 西八舍303, 博士楼A座, 荷园5号楼216, 北区新公寓, 韵苑20栋, 学二楼119, 留学生楼702]
  领取日: {type: date, description: 来领证明或卡的日期}
  搬迁日: {type: date, description: 搬宿舍的日期}
  丢失日: {type: date, description: 丢卡的日期, prefer: past}
