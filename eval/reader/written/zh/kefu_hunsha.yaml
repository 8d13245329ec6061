name: kefu_hunsha
description: 婚纱礼服租售
language: zh
intents:
  试纱:
    description: 预约到店试穿
    examples: [约试纱, 想去试试, 预约试礼服, 到店看看]
    required: [试纱日]
    optional: [顾问, 到店人数]
  租赁:
    description: 租礼服
    examples: [租这件, 定下主纱, 租敬酒服, 我要租]
    required: [礼服, 婚期]
    optional: [归还日, 配饰]
  退押金:
    description: 退押金
    examples: [押金啥时退, 退押金, 衣服还了, 押金没到]
    required: [押金额]
    optional: [扣款额]
entities:
  礼服:
    type: text
    description: 礼服款式
    examples: [缎面鱼尾, 星空大拖尾, 秀禾服, 香槟色敬酒服, 法式轻纱, 一字肩蓬蓬裙, 龙凤褂, 黑色燕尾服]
  试纱日: {type: date, description: 到店试穿的日期}
  婚期: {type: date, description: 婚礼日期}
  归还日: {type: date, description: 归还礼服的日期}
  顾问:
    type: text
    description: 礼服顾问
    examples: [Coco, 小雅, 安琪老师, Vivian, 店长阿May, 露露, 乔乔, 苏苏]
  到店人数: {type: integer, description: 一起到店的人数}
  配饰:
    type: choice
    description: 一起租的配饰
    values:
      头纱: []
      皇冠: []
      手套: []
      裙撑: []
      披肩: []
    many: true
  押金额: {type: money, description: 交的押金}
  扣款额: {type: money, description: 被扣的钱}
