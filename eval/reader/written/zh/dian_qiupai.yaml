name: dian_qiupai
description: 羽毛球网球装备店，提供穿线
language: zh
intents:
  buy_gear:
    description: 买球拍或装备
    examples: [想买支拍子, 来两桶球, 新手用什么拍, 再下一单]
    required: [gear]
    optional: [qty, price_cap, workshop, tension_new]
  restring:
    description: 重新穿线或改磅数
    examples: [线断了要重穿, 改下磅数, 帮我拉线, 磅数太高]
    required: [tension_new]
    optional: [gear, tension_now, pickup_date, pickup_time, store]
  warranty:
    description: 质保换新
    examples: [拍框裂了, 申请质保, 拍子断了, 开胶了能换吗]
    required: [gear, bought_date]
    optional: [broke_date, store]
  change_pickup:
    description: 改自提门店或时间
    examples: [换个店取, 改自提时间, 晚点去拿, 今天来不及取了]
    required: [pickup_date]
    optional: [pickup_time, store]
entities:
  gear: {type: text, description: 球拍或装备名, examples: [天斧77, 疾光700, 全碳素入门拍, 鹅毛比赛球, 六支装拍包, 儿童网球拍, 雷霆80, 减震羽毛球鞋]}
  qty: {type: integer, description: 数量}
  tension_now: {type: number, description: 目前的磅数}
  tension_new: {type: number, description: 要拉的磅数}
  price_cap: {type: money, description: 最多花多少}
  bought_date: {type: date, prefer: past, description: 购买日}
  broke_date: {type: date, prefer: past, description: 损坏那天}
  pickup_date: {type: date, description: 到店自提日}
  pickup_time: {type: time, description: 到店自提时刻}
  store: {type: text, description: 办理或自提的门店, examples: [奥体中心店, 五角场店, 大学城店, 万象城店, 天河体育馆店, 南门旗舰店, 光谷店, 滨江宝龙店]}
  workshop: {type: choice, many: true, description: 加工项目, values: {缠手胶: [手胶], 换护线钉: [护线钉], 喷标: [], 贴拍头贴: [拍头贴]}}
