name: kefu_diandongche
description: 电动车门店
language: zh
intents:
  以旧换新:
    description: 旧车折价买新车
    examples: [旧车能抵多少, 以旧换新, 想换辆新的, 置换]
    required: [旧车, 新车]
    optional: [折价, 提车日]
  电池保修:
    description: 电池质保
    examples: [电池不耐用, 充不进电, 续航掉了, 换电池]
    required: [车架号]
    optional: [购车日, 实际续航, 标称续航]
  上牌:
    description: 代办上牌
    examples: [帮忙上牌, 牌照怎么办, 代办车牌, 要上绿牌]
    required: [车主]
    optional: [车架号]
entities:
  旧车:
    type: text
    description: 顾客现在骑的车
    examples: [雅迪DE2, 爱玛小蜜豆, 台铃狮子王, 绿源S10, 新日小白, 小刀长征, 立马H5, 老款捷安特]
  新车:
    type: text
    description: 想买的车
    examples: [九号F90, 小牛U2, 雅迪冠能3, 爱玛露娜, 极核AE4, 台铃超能, 九号Q80, 小牛G400]
  折价: {type: money, description: 旧车抵扣的金额}
  购车日: {type: date, description: 买车日期, prefer: past}
  提车日: {type: date, description: 到店提车或办理的日期}
  标称续航: {type: integer, description: 宣传的续航公里数}
  实际续航: {type: integer, description: 实际能跑的公里数}
  车主:
    type: text
    description: 车主姓名
    examples: [田小军, 廖春花, 欧阳峰, 白雪, 石磊, 尼玛次仁, 毛建平, 卢思琪]
  车架号: {type: pattern, description: 车架号, pattern: '\d{15}'}
  赠品:
    type: choice
    description: 随车赠品
    values:
      头盔: []
      雨衣: []
      车锁: []
      挡风被: []
    many: true
