name: fuwu_xingquban
description: 少儿兴趣学校的试听、请假补课和转班
language: zh
intents:
  约试听: {description: 预约试听课, examples: [想带孩子试听, 有体验课吗, 约一节试试, 给老二也约个试听], required: [学员, 想学课程], optional: [孩子年龄, 到课日期, 上课时间, 校区]}
  请假补课: {description: 请假并安排补课, examples: [孩子请个假, 这周去不了, 缺的课怎么补, 安排补课], required: [学员, 请假日期], optional: [到课日期, 上课时间]}
  转班: {description: 从一门课转到另一门, examples: [想转班, 不想学这个了换一门, 课时能转吗, 换个课], required: [在读课程, 想学课程], optional: [剩余课时, 学员, 校区]}
entities:
  学员: {type: text, description: 孩子的姓名, examples: [陈语桐, 豆豆, 李沐辰, 欧阳果果, 周梓萱, Kevin, 高小北, 米粒]}
  孩子年龄: {type: integer, min: 2, max: 16, description: 孩子几岁}
  剩余课时: {type: integer, min: 0, max: 200, description: 还剩多少节课}
  在读课程: {type: choice, description: 现在在上的课, values: {美术: [画画], 钢琴: [], 围棋: [], 编程: [], 舞蹈: [跳舞], 书法: []}}
  想学课程: {type: choice, description: 想试听或转入的课, values: {美术: [画画], 钢琴: [], 围棋: [], 编程: [], 舞蹈: [跳舞], 书法: []}}
  请假日期: {type: date, description: 哪天不能来}
  到课日期: {type: date, description: 哪天来试听或补课}
  上课时间: {type: time, description: 几点的课}
  校区: {type: text, description: 想去的校区, examples: [万达校区, 城西校区, 总部, 少年宫店, 滨江校区, 实验小学旁校区, 吾悦广场店, 北区分校]}
