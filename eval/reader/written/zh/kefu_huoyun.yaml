name: kefu_huoyun
description: 同城货运与大件物流客服
language: zh
intents:
  叫车:
    description: 叫车拉货
    examples: [叫辆货车, 拉点货, 约个面包车, 搬个东西]
    required: [装货地, 卸货地]
    optional: [货物, 用车日, 车型]
  费用争议:
    description: 费用有争议
    examples: [多收钱, 司机加价, 费用不对, 乱收搬运费]
    required: [行程号]
    optional: [预估价, 实收价]
  货损:
    description: 货物损坏
    examples: [货碰坏了, 东西淋湿, 要赔偿, 少了一件]
    required: [货物]
    optional: [运输日, 行程号]
entities:
  装货地:
    type: text
    description: 装货地点
    examples: [红星美凯龙北门, 白沟箱包城, 宜家荟聚店, 城东旧货市场, 华南城3号仓, 锦绣小区6栋, 汽配城东区, 大学城创业园]
  卸货地:
    type: text
    description: 卸货地点
    examples: [碧桂园云顶8栋, 南站货场, 文创园A12, 滨河路45号, 万达金街店铺, 马驹桥物流园, 人才公寓2号楼, 会展中心5号馆]
  货物:
    type: text
    description: 货物
    examples: [双人床垫, 二十箱服装, 一台冰柜, 办公桌椅, 展架物料, 立式钢琴, 瓷砖, 鱼缸]
  车型:
    type: choice
    description: 车型
    values:
      小面: []
      中面: []
      厢货: []
      平板: []
  用车日: {type: date, description: 用车日期}
  运输日: {type: date, description: 已完成那趟的日期, prefer: past}
  跟车人数: {type: integer, description: 跟车人数}
  行程号: {type: pattern, description: 行程单号, pattern: 'HY\d{6}'}
  预估价: {type: money, description: 下单时显示的价格}
  实收价: {type: money, description: 司机实际收的钱}
