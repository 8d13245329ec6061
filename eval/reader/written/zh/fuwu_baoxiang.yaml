name: fuwu_baoxiang
description: 饭店订位、外送点菜和用餐投诉
language: zh
intents:
  reserve: {description: 预订座位, examples: [订个位子, 晚上还有包间吗, 留一桌, 订桌生日宴], required: [dine_date, arrive_at, diners], optional: [area, tables, contact_name]}
  takeaway: {description: 点菜外送, examples: [点个外卖, 送几个菜过来, 能外送吗, 打包送到家], required: [dishes, address], optional: [contact_name, spicy]}
  complain: {description: 投诉之前的一次用餐, examples: [我要投诉, 菜里有头发, 上次多收钱了, 服务太差], required: [ate_on], optional: [bill_total, refund_wanted]}
entities:
  dine_date: {type: date, description: 要来吃饭的日期}
  ate_on: {type: date, prefer: past, description: 之前来吃的那天}
  arrive_at: {type: time, description: 到店时间}
  diners: {type: integer, min: 1, max: 200, description: 用餐人数}
  tables: {type: integer, min: 1, max: 20, description: 桌数}
  area: {type: choice, description: 座位区域, values: {包间: [包厢], 大厅: [], 露台: [室外], 卡座: []}}
  contact_name: {type: text, description: 联系人称呼, examples: [王女士, 老葛, 陆远, 苏先生, 夏侯杰, 小米, 章经理, 岳红]}
  dishes: {type: choice, many: true, description: 点的菜, values: [酸菜鱼, 口水鸡, 红烧肉, 干锅花菜, 麻婆豆腐, 扬州炒饭]}
  spicy: {type: boolean, description: 是否放辣}
  address: {type: text, description: 外送地址, examples: [紫荆苑2栋603, 华贸中心18楼, 人民东路45号, 市一院住院部, 兰亭公寓A座, 东方明珠城9幢, 电信大楼门卫, 学府路8号院]}
  bill_total: {type: money, description: 那顿饭付的钱}
  refund_wanted: {type: money, description: 要求退的钱}
