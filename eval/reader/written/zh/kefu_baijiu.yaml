name: kefu_baijiu
description: 酒水专营店
language: zh
intents:
  订酒:
    description: 下单买酒
    examples: [订几箱酒, 婚宴用酒, 来两瓶红酒, 我要买酒]
    required: [酒名, 箱数]
    optional: [用酒日期, 预算]
  退余货:
    description: 退回没喝完或不要的酒
    examples: [剩的酒能退吗, 退两箱, 没开的退掉, 办退货]
    required: [退回箱数]
    optional: [购买日期]
  开票:
    description: 开发票
    examples: [开专票, 要发票, 补开票, 抬头改一下]
    required: [抬头]
    optional: [票种]
entities:
  酒名:
    type: text
    description: 酒的名称
    examples: [剑南春水晶剑, 青花汾20, 奔富389, 洋河梦之蓝, 古井贡年份原浆, 绍兴花雕, 精酿白啤, 长城五星干红]
  箱数: {type: integer, description: 订购的箱数}
  退回箱数: {type: integer, description: 要退的箱数}
  预算: {type: money, description: 总预算}
  购买日期: {type: date, description: 当初购买的日期, prefer: past}
  用酒日期: {type: date, description: 需要送到的日期}
  抬头:
    type: text
    description: 发票抬头
    examples: [中联建设集团, 成都锦程商贸有限公司, 恒信会计师事务所, 广州悦海餐饮公司, 王志刚, 远航教育科技, 山东鲁丰农业合作社, 星河设计院]
  票种:
    type: choice
    description: 发票种类
    values:
      普票: [普通发票]
      专票: [专用发票]
  礼袋: {type: boolean, description: 是否配手提礼袋}
