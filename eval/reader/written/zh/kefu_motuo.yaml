name: kefu_motuo
description: 摩托车骑行装备店
language: zh
intents:
  换头盔:
    description: 头盔换码
    examples: [头盔夹头, 换大一号, 盔太松, 换码]
    required: [换到码]
    optional: [手头码, 装备]
  买装备:
    description: 买装备
    examples: [买个头盔, 要骑行服, 下单手套, 想买护具]
    required: [装备]
    optional: [镜片, 最多花]
  退押:
    description: 退试戴押金
    examples: [退试戴押金, 样品寄回了, 押金没退, 退押]
    required: [试戴单]
    optional: [押金, 寄还日]
entities:
  装备:
    type: text
    description: 装备
    examples: [碳纤维全盔, 复古四分之三盔, 四季骑行服, 加热骑行手套, 拉力靴, 蓝牙耳机, 铝合金尾箱, 揭面盔]
  手头码:
    type: choice
    description: 现在手里的码
    values:
      M: []
      L: []
      XL: []
      XXL: []
  换到码:
    type: choice
    description: 想要的码
    values:
      M: []
      L: []
      XL: []
      XXL: []
  镜片:
    type: choice
    description: 加配的镜片
    values:
      透明: []
      茶色: []
      电镀银: []
      防雾贴: []
    many: true
  最多花: {type: money, description: 预算上限}
  押金: {type: money, description: 试戴押金}
  试戴单: {type: pattern, description: 试戴单号, pattern: 'SD\d{5}'}
  寄还日: {type: date, description: 寄还样品的日期, prefer: past}
  出行日: {type: date, description: 出发骑行的日期}
