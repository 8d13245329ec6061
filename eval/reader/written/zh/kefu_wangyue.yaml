name: kefu_wangyue
description: 长途汽车客运站
language: zh
intents:
  buy_ticket:
    description: 买汽车票
    examples: [买张票, 去县城的车, 订大巴, 还有票吗]
    required: [origin, destination, travel_day]
    optional: [departure, full_fare, child_fare]
  change_ticket:
    description: 改签
    examples: [改签, 换一班, 赶不上了, 改到明天]
    required: [ticket_no]
    optional: [travel_day, departure]
  lost_found:
    description: 失物查找
    examples: [东西落车上了, 丢了行李, 找失物, 包忘拿了]
    required: [lost_item]
    optional: [rode_on, callback]
entities:
  origin:
    type: text
    description: 上车站
    examples: [省汽车总站, 茶店子, 南坪站, 火车东站客运站, 义乌, 临沂, 福田站, 城北客运中心]
  destination:
    type: text
    description: 到达地
    examples: [稻城, 婺源, 沂水, 阳江闸坡, 武隆, 横店, 兴化, 凤凰古城]
  travel_day: {type: date, description: 乘车日期}
  rode_on: {type: date, description: 丢东西那趟车的乘车日期, prefer: past}
  departure: {type: time, description: 发车时间}
  full_fare: {type: integer, description: 全票张数}
  child_fare: {type: integer, description: 儿童票张数}
  ticket_no: {type: pattern, description: 票号, pattern: '\d{9}'}
  lost_item:
    type: text
    description: 丢失的物品
    examples: [黑色双肩包, 保温杯, 一串钥匙, 蓝色行李箱, 老花镜, 一箱土鸡蛋, 充电宝, 灰色围巾]
  callback: {type: phone, description: 回电号码}
