name: fuwu_hangban
description: 航空公司订票、值机选座和行李延误
language: zh
intents:
  订机票: {description: 预订航班, examples: [订张机票, 查下往返航班, 我要飞三亚, 买飞机票], required: [出发城市, 目的城市, 去程日], optional: [返程日, 舱位, 旅客]}
  值机: {description: 办理值机和选座, examples: [帮我值机, 选个座位, 想换靠窗, 办登机牌], required: [航班号, 旅客], optional: [座位偏好, 托运件数]}
  行李查询: {description: 托运行李没有到, examples: [箱子没出来, 行李丢了, 转盘上没我的行李, 行李什么时候到], required: [航班号], optional: [抵达日, 托运件数, 未到件数, 旅客]}
entities:
  出发城市: {type: text, description: 从哪里起飞, examples: [北京, 杭州, 乌鲁木齐, 大连, 上海浦东, 西宁, 温州, 香港]}
  目的城市: {type: text, description: 飞往哪里, examples: [三亚, 曼谷, 丽江, 东京, 呼和浩特, 新加坡, 拉萨, 珠海]}
  去程日: {type: date, description: 出发的日期}
  返程日: {type: date, description: 回来的日期}
  抵达日: {type: date, prefer: past, description: 已乘航班落地的日期}
  舱位: {type: choice, description: 舱位等级, values: {经济舱: [], 公务舱: [商务舱], 头等舱: []}}
  旅客: {type: text, description: 乘机人姓名, examples: [程思远, 皮雅楠, 慕容雪, 于海, 买买提, WANG LEI, 洪秀兰, 康宁]}
  航班号: {type: pattern, pattern: '[A-Z]{2}\d{4}', description: 航班号}
  座位偏好: {type: choice, description: 想坐的位置, values: {靠窗: [], 过道: [走道], 前排: [], 安全出口: []}}
  托运件数: {type: integer, min: 0, max: 9, description: 一共托运几件}
  未到件数: {type: integer, min: 1, max: 9, description: 没拿到的行李件数}
