name: fuwu_tuancan
description: 公司和家庭的包月送餐
language: zh
intents:
  subscribe: {description: 订包月餐, examples: [想订工作餐, 包月送饭, 给老人订餐, 开始订餐], required: [deliverTo, firstDay], optional: [meatBoxes, vegBoxes, deliverAt, avoid]}
  pause: {description: 暂停送餐, examples: [停几天餐, 放假先别送, 暂停配送, 这几天不要了], required: [pauseFrom], optional: [resumeOn]}
  editOrder: {description: 修改份数、忌口或地址, examples: [加两份, 改送餐地址, 忌口改一下, 送早一点], optional: [meatBoxes, vegBoxes, deliverTo, deliverAt, avoid]}
entities:
  deliverTo: {type: text, description: 送餐地址, examples: [创客大厦7楼, 纺织新村3栋102, 物流园调度室, 东软B2前台, 康乐小区9号楼, 三号工地门卫, 银河SOHO C座, 文华苑5幢]}
  firstDay: {type: date, description: 第一次送餐的日期}
  pauseFrom: {type: date, description: 从哪天起停送}
  resumeOn: {type: date, description: 哪天恢复送餐}
  deliverAt: {type: time, description: 每天几点送到}
  meatBoxes: {type: integer, min: 0, max: 300, description: 荤餐份数}
  vegBoxes: {type: integer, min: 0, max: 300, description: 素餐份数}
  avoid: {type: choice, many: true, description: 忌口, values: {香菜: [], 辣椒: [辣], 海鲜: [], 猪肉: [], 葱蒜: []}}
