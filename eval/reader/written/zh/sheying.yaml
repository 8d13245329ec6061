name: sheying
description: 照相馆和写真预约
language: zh
intents:
  约拍:
    description: 预约拍摄
    examples: [想拍证件照, 约个全家福, 拍写真, 婚纱照档期]
    required: [拍摄类型, 拍摄日期]
    optional: [拍摄时间, 外景地, 摄影师, 服装套数, 化妆, 底色]
  取片:
    description: 选片修图和取成品
    examples: [照片好了吗, 什么时候能取, 想再修一下, 底片发我]
    required: [取片单号]
    optional: [取片日期, 精修张数, 修图要求, 邮箱]
entities:
  拍摄类型:
    type: choice
    description: 拍什么
    values:
      证件照: []
      全家福: []
      个人写真: []
      婚纱照: []
      宝宝照: [百天照]
  拍摄日期: {type: date, description: 哪天拍}
  拍摄时间: {type: time, description: 几点拍}
  外景地:
    type: text
    description: 外景地点
    examples: [玄武湖, 植物园, 老门东, 海边礁石, 大学操场, 武康路, 油菜花田, 东湖绿道, 美术馆, 洱海, 颐和路, 废弃工厂]
  摄影师:
    type: text
    description: 摄影师
    examples: [阿哲, 大鱼, Leon, 小树, 老白, 林老师, 七七, 安东, Yuki, 海哥, 阿南, 首席陈峰]
  服装套数: {type: integer, description: 换几套衣服, min: 1, max: 10}
  化妆: {type: boolean, description: 是否要化妆}
  底色:
    type: choice
    description: 证件照背景色
    values: [白底, 蓝底, 红底]
  取片单号: {type: pattern, description: 取片单号, pattern: 'Q\d{6}'}
  取片日期: {type: date, description: 哪天来取}
  精修张数: {type: integer, description: 精修多少张, min: 1, max: 200}
  修图要求:
    type: text
    description: 想怎么修
    examples: [瘦脸, 去痘印, 腿拉长, 自然一点, 去掉路人, 调亮, 补发际线, 牙齿美白, 胶片色调, 去黑眼圈, 肩膀修平, 去眼镜反光]
  邮箱: {type: email, description: 收电子版的邮箱}
