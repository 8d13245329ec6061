name: kefu_zuoyi
description: 婴儿车安全座椅店
language: zh
intents:
  选购:
    description: 选购
    examples: [买个推车, 想要安全座椅, 下单餐椅, 推荐一款]
    required: [产品]
    optional: [月龄, 心理价位, 颜色]
  配件申领:
    description: 申领配件
    examples: [少了配件, 要个雨罩, 补个杯架, 扶手丢了]
    required: [配件]
    optional: [产品, 购入日]
  改期发货:
    description: 调整发货时间
    examples: [晚点发, 提前发货, 改发货日, 先别发]
    required: [订单]
    optional: [发货日, 预产期]
entities:
  产品:
    type: text
    description: 产品
    examples: [高景观推车, 口袋伞车, 360旋转座椅, 婴儿提篮, 成长餐椅, 遛娃神器, 双胞胎推车, 拼接婴儿床]
  月龄: {type: integer, description: 宝宝几个月}
  心理价位: {type: money, description: 预算}
  颜色:
    type: choice
    description: 颜色
    values:
      黑色: []
      卡其: []
      灰色: []
      墨绿: []
  配件:
    type: choice
    description: 配件
    values:
      雨罩: []
      蚊帐: []
      杯架: []
      凉席: []
      扶手: []
    many: true
  订单: {type: pattern, description: 订单号, pattern: 'BB\d{6}'}
  购入日: {type: date, description: 购买日期, prefer: past}
  发货日: {type: date, description: 希望发货的日期}
  预产期: {type: date, description: 预产期}
  收货地:
    type: text
    description: 收货地址
    examples: [馨月汇月子中心, 江宁区双龙大道1号, 保利香槟国际5栋, 潮州湘桥区枫春路, 翠微北里9号楼, 华府骏苑3期, 开福区芙蓉北路, 湖东邻里中心]
