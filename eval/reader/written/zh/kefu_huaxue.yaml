name: kefu_huaxue
description: 滑雪运动装备店
language: zh
intents:
  换雪鞋:
    description: 雪鞋换码
    examples: [雪鞋挤脚, 换个码, 鞋大了, 换雪鞋]
    required: [目标码]
    optional: [现码]
  买装备:
    description: 买装备
    examples: [买块板, 想要雪服, 下单头盔, 配一套]
    required: [装备]
    optional: [板长, 护具, 出发日]
  打蜡修板:
    description: 雪板保养
    examples: [打蜡, 修刃, 板底划了, 保养雪板]
    required: [保养项]
    optional: [送板日, 取板日]
entities:
  装备:
    type: text
    description: 装备名称
    examples: [全能单板, 竞技双板, 连体雪服, 磁吸雪镜, 快穿固定器, 背带雪裤, 公园板, 带轮板包]
  现码: {type: number, description: 现在这双雪鞋的码}
  目标码: {type: number, description: 想换的码}
  板长: {type: integer, description: 雪板长度，厘米}
  护具:
    type: choice
    description: 护具
    values:
      头盔: []
      护臀: []
      护膝: []
      护腕: []
    many: true
  保养项:
    type: choice
    description: 保养项目
    values:
      打蜡: []
      修刃: []
      补板底: []
    many: true
  送板日: {type: date, description: 把板送来的日期}
  取板日: {type: date, description: 取板的日期}
  出发日: {type: date, description: 去雪场的日期}
  购入: {type: date, description: 购买日期, prefer: past}
