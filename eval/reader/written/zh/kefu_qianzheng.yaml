name: kefu_qianzheng
description: 签证代办服务台
language: zh
intents:
  办签证:
    description: 委托办理签证
    examples: [办个签证, 想办日本签, 代办旅游签, 要出国办签]
    required: [国家, 申请人]
    optional: [出行日, 加急]
  查签:
    description: 查询出签进度
    examples: [出签了吗, 护照回来没, 进度怎样, 送签没]
    required: [受理号]
    optional: [递交日]
  寄护照:
    description: 安排寄回护照
    examples: [护照寄给我, 改寄回地址, 把护照快递来, 寄回材料]
    required: [回寄地址]
    optional: []
entities:
  国家:
    type: text
    description: 要去的国家
    examples: [日本, 英国, 美国, 新西兰, 意大利, 加拿大, 韩国, 土耳其]
  申请人:
    type: text
    description: 申请人姓名
    examples: [费晓东, 凌菲, 令狐远, 查文斌, 娜仁花, 季诗雨, 应采薇, 阮明德]
  出行日: {type: date, description: 出发日期}
  回国日: {type: date, description: 回国日期}
  递交日: {type: date, description: 交材料的日期, prefer: past}
  受理号: {type: pattern, description: 受理编号, pattern: 'V\d{7}'}
  签证类型:
    type: choice
    description: 签证种类
    values:
      旅游: []
      商务: []
      探亲: []
      留学: []
  加急: {type: boolean, description: 是否加急}
  回寄地址:
    type: text
    description: 护照寄回地址
    examples: [静安区愚园路68号, 天通苑北一区, 珠江新城华夏路10号, 中南财大南湖校区, 市南区香港中路40号, 金融街7号英蓝中心, 东湖花园5号楼, 渝北区金开大道99号]
