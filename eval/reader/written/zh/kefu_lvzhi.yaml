name: kefu_lvzhi
description: 绿植花木网店
language: zh
intents:
  死苗补发:
    description: 植物到货死亡补发
    examples: [苗死了, 到手蔫了, 烂根了, 申请补苗]
    required: [植物]
    optional: [死亡株数, 签收日]
  下单:
    description: 购买绿植
    examples: [买盆绿植, 想要几棵月季, 下单, 再来几盆]
    required: [植物, 购买株数]
    optional: [盆型, 发货日]
  改收件:
    description: 改收件信息
    examples: [改地址, 换收件人, 电话写错了, 寄到别处]
    required: [收件地址]
    optional: [收件电话]
entities:
  植物:
    type: text
    description: 植物名称
    examples: [龟背竹, 琴叶榕, 果汁阳台月季, 蓝莓苗, 蝴蝶兰, 天堂鸟, 绣球无尽夏, 多肉拼盘]
  购买株数: {type: integer, description: 买了或要买几株}
  死亡株数: {type: integer, description: 死掉几株}
  签收日: {type: date, description: 签收日, prefer: past}
  发货日: {type: date, description: 希望发货的日期}
  盆型:
    type: choice
    description: 配什么盆
    values:
      陶盆: []
      水泥盆: []
      塑料盆: []
      裸根: []
  收件地址:
    type: text
    description: 收件地址
    examples: [昆山市前进西路108号, 山水文园3区, 大理古城人民路45号, 农科院家属楼, 海口美兰区蓝天路12号, 青枫墅园17幢, 绵阳涪城区临园路, 芳草地小区6号楼]
  收件电话: {type: phone, description: 收件电话}
  保温箱: {type: boolean, description: 是否加保温包装}
