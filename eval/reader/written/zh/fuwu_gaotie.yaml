name: fuwu_gaotie
description: 高铁购票、改签和退票
language: zh
intents:
  买票: {description: 购买火车票, examples: [帮我买张高铁票, 还有去西安的票吗, 我要订动车, 再买一张], required: [出发站, 到达站, 乘车日], optional: [席别, 张数, 乘车人, 发车时间]}
  改签: {description: 把已买的票换到别的日期, examples: [我想改签, 赶不上车了能换吗, 车票换一天, 改晚一点的车], required: [原票日期, 改签日期], optional: [取票号, 发车时间, 席别]}
  退票: {description: 退掉已买的票, examples: [票不要了, 帮我退票, 不去了能退吗, 申请退票], required: [取票号], optional: [原票日期, 乘车人]}
entities:
  出发站: {type: text, description: 上车的车站或城市, examples: [北京西, 合肥南, 长沙, 广州南, 徐州东, 贵阳, 济南西, 无锡]}
  到达站: {type: text, description: 下车的车站或城市, examples: [上海虹桥, 西安北, 厦门, 成都东, 桂林, 沈阳北, 宜昌东, 洛阳龙门]}
  乘车日: {type: date, description: 新买的票哪天出发}
  原票日期: {type: date, description: 手上已有车票的日期}
  改签日期: {type: date, description: 想改到哪天}
  发车时间: {type: time, description: 想坐几点的车}
  席别: {type: choice, description: 想要的座位等级, values: [二等座, 一等座, 商务座, 卧铺]}
  张数: {type: integer, min: 1, max: 9, description: 买几张}
  乘车人: {type: text, description: 坐车人的姓名, examples: [周雨桐, 欧阳志远, 马骏, 林秀英, 何家豪, 古丽娜, 唐婉, 宋建军]}
  取票号: {type: pattern, pattern: 'E\d{8}', description: 已购车票的订单号}
