name: fuwu_sushe
description: 高校学生服务中心的调宿舍、开证明和借教室
language: zh
intents:
  swapDorm: {description: 申请调换宿舍, examples: [想换宿舍, 申请调寝, 能搬到别的楼吗, 换个四人间], required: [dormNow, dormWanted], optional: [studentId, moveDate]}
  requestDocs: {description: 开具证明材料, examples: [开在读证明, 打成绩单, 要学籍证明, 办材料], required: [studentId, documents], optional: [copies, pickupDate, byPost]}
  borrowRoom: {description: 借用教室, examples: [借个教室, 社团要场地, 申请报告厅, 班会要用教室], required: [useDate, fromTime, untilTime], optional: [headcount]}
entities:
  studentId: {type: pattern, pattern: '20\d{8}', description: 学号}
  dormNow: {type: text, description: 现在住的宿舍, examples: [梅园3栋412, 东区7号楼, 紫荆2号楼305, 南苑B座, 研究生公寓608, 12舍219, 北区5栋, 竹园1号楼]}
  dormWanted: {type: text, description: 想搬去的宿舍, examples: [桂园6栋, 西区9号楼203, 新公寓A座, 兰苑4舍, 留学生楼, 8舍101, 松园2栋516, 湖滨公寓]}
  moveDate: {type: date, description: 哪天搬}
  documents: {type: choice, many: true, description: 要开的材料, values: [在读证明, 成绩单, 排名证明, 学籍卡, 预毕业证明]}
  copies: {type: integer, min: 1, max: 20, description: 每种要几份}
  pickupDate: {type: date, description: 哪天来取材料}
  byPost: {type: boolean, description: 材料是否邮寄}
  useDate: {type: date, description: 哪天用教室}
  fromTime: {type: time, description: 教室开始使用时间}
  untilTime: {type: time, description: 教室用到几点}
  headcount: {type: integer, min: 1, max: 500, description: 活动人数}
