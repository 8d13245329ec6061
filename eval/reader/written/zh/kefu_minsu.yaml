name: kefu_minsu
description: 民宿预订管家
language: zh
intents:
  订房:
    description: 预订房间
    examples: [订间房, 还有房吗, 想住两晚, 预订]
    required: [入住, 退房]
    optional: [房型, 大人, 小孩]
  改订单:
    description: 修改预订
    examples: [改日期, 多住一晚, 换房型, 加个人]
    required: [预订人]
    optional: [入住, 退房]
  接送:
    description: 预约接送
    examples: [能来接吗, 约接站, 送机, 安排个车]
    required: [接人地点]
    optional: [到达时间]
entities:
  房型:
    type: text
    description: 房型
    examples: [湖景大床房, 亲子loft, 庭院双床房, 星空顶套房, 榻榻米房, 整栋小院, 山景露台房, 带浴缸的那间]
  入住: {type: date, description: 入住日期}
  退房: {type: date, description: 退房日期}
  大人: {type: integer, description: 成人数}
  小孩: {type: integer, description: 儿童数}
  预订人:
    type: text
    description: 预订人姓名
    examples: [叶知秋, 罗一舟, 白敬文, 曾可妮, Michael Gao, 扎西顿珠, 花满楼, 许三多]
  接人地点:
    type: text
    description: 接客人的地点
    examples: [大理站, 三义机场, 德清高铁站, 古城南门, 客运码头, 黄山北站, 游客中心, 县汽车站]
  到达时间: {type: time, description: 客人到达的时间}
  加购:
    type: choice
    description: 加购项目
    values:
      早餐: []
      烧烤: []
      加床: []
      下午茶: []
    many: true
