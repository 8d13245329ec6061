name: fuwu_baoyang
description: 汽车保养预约、道路救援和年检代办
language: zh
intents:
  约保养: {description: 预约到店保养, examples: [车该保养了, 约个换机油, 做个小保养, 想换刹车片], required: [保养项目, 到店日], optional: [车型, 当前里程, 上次里程, 上次保养日, 到店时间]}
  叫救援: {description: 车坏在路上需要救援, examples: [车打不着了, 叫个拖车, 爆胎了快来, 抛锚了], required: [故障地点], optional: [拖往地点, 车型, 联系电话]}
  代办年检: {description: 代办车辆年检, examples: [帮我验车, 年检快到期了, 代办年审, 能代检吗], required: [到店日], optional: [上门取车, 车型, 联系电话]}
entities:
  车型: {type: text, description: 车的品牌型号, examples: [大众朗逸, 本田CR-V, 五菱宏光, 宝马3系, 哈弗H6, 卡罗拉, 别克GL8, 吉利星瑞]}
  保养项目: {type: choice, many: true, description: 要做的项目, values: {机油: [], 刹车片: [], 空调滤芯: [], 火花塞: [], 四轮定位: [], 电瓶: [蓄电池]}}
  当前里程: {type: integer, min: 0, max: 999999, description: 现在的公里数}
  上次里程: {type: integer, min: 0, max: 999999, description: 上次保养时的公里数}
  上次保养日: {type: date, prefer: past, description: 上次保养的日期}
  到店日: {type: date, description: 哪天来办}
  到店时间: {type: time, description: 几点到店}
  故障地点: {type: text, description: 车现在停在哪, examples: [绕城高速北出口, 万象城地库B2, 中山路加油站, 阳澄湖服务区, 二环辅路, 体育馆停车场, 跨江大桥南头, 机场高速12公里处]}
  拖往地点: {type: text, description: 要把车拖到哪, examples: [城北4S店, 老李汽修, 你们总店, 汽配城, 丰田售后, 途安修理厂, 开发区门店, 锦江花园]}
  上门取车: {type: boolean, description: 是否需要上门取车}
  联系电话: {type: phone, description: 车主电话}
