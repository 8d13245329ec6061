name: huoche
description: 火车票购买、改签和退票
language: zh
intents:
  买票:
    description: 买火车票
    examples: [买张高铁票, 还有票吗, 我要回家的票, 订火车]
    required: [出发站, 到达站, 出发日期]
    optional: [返程日期, 发车时间, 席别, 张数, 车次, 学生票]
  改签:
    description: 改签已买的票
    examples: [赶不上车了, 改签一下, 换晚一班, 票能改日期吗]
    required: [车次]
    optional: [出发日期, 发车时间, 席别]
  退票:
    description: 退掉车票
    examples: [票不要了, 退票, 不去了把票退掉, 退票扣多少帮我退]
    required: [车次]
    optional: [张数]
entities:
  出发站:
    type: text
    description: 从哪上车
    examples: [北京南, 上海虹桥, 广州, 武汉, 成都东, 西安北, 长沙南, 蚌埠, 石家庄, 贵阳北, 兰州西, 义乌]
  到达站:
    type: text
    description: 到哪下车
    examples: [深圳北, 杭州东, 重庆, 南京南, 郑州东, 昆明, 天津, 赣州西, 洛阳龙门, 大连北, 桂林, 襄阳东]
  出发日期: {type: date, description: 去程日期}
  返程日期: {type: date, description: 回程日期}
  发车时间: {type: time, description: 几点左右出发}
  席别:
    type: choice
    description: 座位等级
    values: [二等座, 一等座, 商务座, 硬卧, 软卧, 硬座]
  张数: {type: integer, description: 几张票, min: 1, max: 9}
  车次: {type: pattern, description: 车次号, pattern: '[GDKZT]\d{1,4}'}
  学生票: {type: boolean, description: 是否买学生票}
