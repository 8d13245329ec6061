name: jiadian
description: 家电维修与安装
language: zh
intents:
  报修:
    description: 家电坏了约师傅
    examples: [冰箱不制冷, 洗衣机坏了, 找人修空调, 热水器打不着火]
    required: [电器, 故障描述, 地址]
    optional: [品牌, 购买日期, 上门日期, 在保, 电话]
  约安装:
    description: 新家电上门安装
    examples: [新买的空调要装, 约个安装, 货到了啥时候来装, 帮我挂电视]
    required: [电器, 地址, 上门日期]
    optional: [品牌, 台数, 电话]
  查工单:
    description: 查询维修进度
    examples: [修好了没, 师傅怎么还不来, 配件到了吗, 查下维修进度]
    required: [工单号]
    optional: []
entities:
  电器:
    type: choice
    description: 哪种家电
    values: [空调, 冰箱, 洗衣机, 热水器, 电视, 油烟机]
  品牌:
    type: text
    description: 牌子
    examples: [海尔, 格力, 美的, 西门子, 小天鹅, TCL, 老板, 松下, A.O.史密斯, 海信, LG, 方太]
  故障描述:
    type: text
    description: 哪里坏了
    examples: [不制冷, 漏水, 脱水时声音很大, 开不了机, 屏幕有竖线, 显示E3, 打不着火, 有焦糊味, 门关不严, 遥控没反应, 一开就跳闸, 结冰严重]
  地址:
    type: text
    description: 上门地址
    examples: [香榭丽都8栋1602, 新华街77号, 李家庄村东头, 雅居乐三期, 水岸名城2-3-401, 教师公寓B楼, 光谷青年城, 西关大街5号院, 御景湾19幢, 海淀区清河小营, 金色家园南区, 中山北路1200弄]
  购买日期: {type: date, description: 哪天买的, prefer: past}
  上门日期: {type: date, description: 师傅哪天来}
  在保: {type: boolean, description: 是否在保修期}
  台数: {type: integer, description: 几台, min: 1, max: 20}
  电话: {type: phone, description: 联系电话}
  工单号: {type: pattern, description: 维修工单号, pattern: 'WX-\d{6}'}
