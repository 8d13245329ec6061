name: ranqi
description: 水电燃气缴费、报修与过户
language: zh
intents:
  缴费:
    description: 交水电燃气费
    examples: [交电费, 燃气没钱了, 欠多少水费我交一下, 给家里充电费]
    required: [户号, 费用类型]
    optional: [金额, 自动扣款]
  过户:
    description: 更改户主
    examples: [房子买了要过户, 改户主名字, 办更名, 户头还是前房东的]
    required: [户号, 原户主, 新户主]
    optional: [办理日期, 用址]
  报抄表:
    description: 自己上报表的读数
    examples: [报一下表数, 抄表员没来, 我自己报读数, 表上的数不对]
    required: [户号, 本期读数]
    optional: [上期读数, 费用类型]
entities:
  户号: {type: pattern, description: 用户编号, pattern: '\d{8}'}
  费用类型:
    type: choice
    description: 水、电还是气
    values:
      水费: [自来水]
      电费: []
      燃气费: [天然气, 煤气]
      暖气费: [取暖费]
  金额: {type: money, description: 交多少}
  自动扣款: {type: boolean, description: 是否开通每月代扣}
  原户主:
    type: text
    description: 原来登记的人
    examples: [王德发, 李秀珍, 张卫东, 陈美华, 刘长青, 杨红, 赵宝山, 黄志强, 周桂花, 吴天明, 徐丽, 孙福来]
  新户主:
    type: text
    description: 要改成的人
    examples: [林晓, 郭宇航, 何佳, 罗浩, 梁诗雨, 宋杰, 唐心怡, 许文强, 邓超然, 曹颖, 彭飞, 夏侯杰]
  用址:
    type: text
    description: 房子的地址
    examples: [民主街12号3单元, 朝阳新村28栋, 府前路粮食局宿舍, 香樟园5-301, 东风里4号楼, 世纪华庭B区, 柳树湾村6组, 人才公寓1709, 双桥路66号, 西苑小区, 凤鸣山庄, 临江门一巷]
  办理日期: {type: date, description: 哪天去办}
  上期读数: {type: integer, description: 上次的表数, min: 0, max: 99999}
  本期读数: {type: integer, description: 这次的表数, min: 0, max: 99999}
