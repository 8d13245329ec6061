name: fuwu_lundu
description: 海岛轮渡的购票、改期和停航退款
language: zh
intents:
  买船票: {description: 购买船票, examples: [买两张船票, 上岛的船还有吗, 车能上船吗我要订, 订回程的船], required: [上船码头, 下船码头, 开航日], optional: [班次, 成人票, 儿童票, 舱等, 带车]}
  改船期: {description: 修改已购船票, examples: [船票改一天, 换个班次, 赶不上船了, 改签船票], required: [票号], optional: [开航日, 班次]}
  退船票: {description: 退票退款, examples: [停航了退钱, 船票不要了, 帮我退了, 退款没到], required: [票号], optional: [购票日]}
entities:
  上船码头: {type: text, description: 从哪个码头出发, examples: [沈家湾, 蛇口港, 徐闻港, 朱家尖, 北海国际客运港, 烟台港, 东渡码头, 香洲港]}
  下船码头: {type: text, description: 到哪个码头或岛, examples: [嵊泗, 涠洲岛, 普陀山, 新海港, 大连湾, 东澳岛, 鼓浪屿, 长岛]}
  开航日: {type: date, description: 想坐哪天的船}
  购票日: {type: date, prefer: past, description: 票是哪天买的}
  班次: {type: time, description: 开船时间}
  成人票: {type: integer, min: 1, max: 30, description: 成人票张数}
  儿童票: {type: integer, min: 0, max: 30, description: 儿童票张数}
  舱等: {type: choice, description: 舱位, values: {普通舱: [下舱], 上舱: [], 贵宾舱: [VIP]}}
  带车: {type: boolean, description: 是否有小车随船}
  票号: {type: pattern, pattern: 'C\d{7}', description: 船票订单号}
