name: youwan
description: 本地景点推荐、门票和跟团游
language: zh
intents:
  找景点:
    description: 找好玩的地方
    examples: [附近有啥好玩的, 推荐个景点, 周末去哪, 想找个地方逛逛]
    required: [片区]
    optional: [景点, 类别, 门票上限, 评分, 游玩时长]
  买门票:
    description: 购买景点门票
    examples: [买门票, 帮我预约入园, 要两张票, 订景区票]
    required: [景点, 游玩日期, 成人票]
    optional: [老人票, 讲解]
  报团:
    description: 报名一日游
    examples: [有一日游吗, 想跟个团, 报个旅游团, 有没有带车的线路]
    required: [景点, 游玩日期, 集合点]
    optional: [成人票, 老人票]
entities:
  景点:
    type: text
    description: 景点名称
    examples: [故宫, 拙政园, 兵马俑, 黄果树瀑布, 欢乐谷, 省博物馆, 鼓浪屿, 八达岭长城, 宽窄巷子, 野生动物园, 寒山寺, 西溪湿地]
  片区:
    type: text
    description: 在哪一带
    examples: [姑苏区, 市中心, 海淀, 西湖边, 老城区, 吴中, 浦东, 南郊, 火车站附近, 昆山, 临潼, 江北]
  类别:
    type: choice
    description: 景点类型
    values: [园林古迹, 博物馆, 山水, 游乐园, 古镇]
  门票上限: {type: money, description: 门票最多多少钱}
  评分: {type: number, description: 评分至少多少}
  游玩时长: {type: number, description: 想玩几个小时}
  游玩日期: {type: date, description: 哪天去}
  成人票: {type: integer, description: 成人票张数, min: 0, max: 50}
  老人票: {type: integer, description: 老人票张数, min: 0, max: 20}
  讲解: {type: boolean, description: 是否要讲解}
  集合点:
    type: text
    description: 在哪上车
    examples: [人民广场, 前门地铁站C口, 钟楼, 酒店门口, 游客集散中心, 体育馆东门, 高铁站南广场, 观前街, 新街口, 市政府对面, 中山公园, 黄龙体育中心]
