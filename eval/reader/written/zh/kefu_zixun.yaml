name: kefu_zixun
description: 酒店集团会员热线
language: zh
intents:
  补发票:
    description: 补开住宿发票
    examples: [补发票, 住宿发票没开, 重开水单, 要报销]
    required: [酒店, 离店日]
    optional: [抬头, 房费]
  预订:
    description: 订房
    examples: [订个房间, 帮我订酒店, 出差订房, 用积分订]
    required: [酒店, 入住日]
    optional: [间数, 晚数, 床型]
  遗留物:
    description: 找遗留物品
    examples: [东西落房间了, 忘拿了, 帮我找找, 遗失物品]
    required: [遗留物]
    optional: [酒店, 房间号]
entities:
  酒店:
    type: text
    description: 门店
    examples: [虹桥机场店, 西安钟楼店, 深圳湾店, 青岛栈桥店, 成都宽窄巷子店, 北京国贸店, 长沙IFS店, 苏州观前街店]
  离店日: {type: date, description: 上次退房的日期, prefer: past}
  入住日: {type: date, description: 将要入住的日期}
  间数: {type: integer, description: 几间房}
  晚数: {type: integer, description: 住几晚}
  床型:
    type: choice
    description: 床型
    values:
      大床: []
      双床: [标间]
  房间号: {type: pattern, description: 住过的房间号, pattern: '\d{4}'}
  房费: {type: money, description: 要开票的房费}
  抬头:
    type: text
    description: 发票抬头
    examples: [中交第三工程局, 上海联影贸易, 海信集团, 宁德新源科技, 普华咨询, 广西柳工机械, 陈立群, 浙江大华建设]
  遗留物:
    type: text
    description: 落下的东西
    examples: [剃须刀, 黑色羽绒服, 笔记本充电器, 一副耳环, 身份证, 儿童水杯, 蓝色文件夹, Kindle]
