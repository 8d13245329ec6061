name: peixun
description: 培训机构报课、调课与退费
language: zh
intents:
  报名:
    description: 报名或试听课程
    examples: [想给孩子报个班, 有试听课吗, 怎么报名, 咨询下课程]
    required: [学员, 课程]
    optional: [年级, 校区, 班型, 上课日, 课时数]
  调课:
    description: 把一节课换到别的时间
    examples: [这周上不了, 请个假补课, 换个时间上, 调一下课]
    required: [原上课日期, 补课日期]
    optional: [学员, 老师, 补课时间]
  退费:
    description: 退剩余学费
    examples: [不学了退钱, 剩下的课能退吗, 申请退费, 孩子不想上了]
    required: [学员]
    optional: [退费金额, 课程]
entities:
  学员:
    type: text
    description: 上课的人
    examples: [乐乐, 王梓萱, 李浩宇, 朵朵, 陈一凡, 张可欣, Kevin, 刘星, 赵小满, 孙悦然, 天天, 欧阳娜]
  课程:
    type: text
    description: 课程名称
    examples: [少儿编程, 硬笔书法, 雅思口语, 创意美术, 钢琴启蒙, 围棋, 街舞, 篮球体能, 自然拼读, 奥数思维, 吉他弹唱, 播音主持]
  年级: {type: integer, description: 小学到高中的年级, min: 1, max: 12}
  校区:
    type: text
    description: 在哪个校区
    examples: [万达校区, 总部, 城西店, 实验小学旁边那家, 银泰校区, 南山中心, 文化宫教学点, 金桥校区, 大悦城店, 滨湖分校, 东区, 青少年宫]
  班型:
    type: choice
    description: 上课形式
    values:
      一对一: []
      小班: []
      大班: []
      线上: [网课]
  上课日:
    type: choice
    description: 每周哪几天上课
    many: true
    values: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
  课时数: {type: integer, description: 买多少课时, min: 1, max: 300}
  老师:
    type: text
    description: 任课老师
    examples: [王老师, Linda, 小鹿老师, 张教练, 陈老师, Mike, 苗苗老师, 刘教授, 大熊老师, 赵老师, Emma, 何教练]
  原上课日期: {type: date, description: 要请假的那节课的日期}
  补课日期: {type: date, description: 换到哪天}
  补课时间: {type: time, description: 换到几点}
  退费金额: {type: money, description: 应退的钱}
