name: kefu_yugang
description: 水族鱼缸店
language: zh
intents:
  订缸:
    description: 定做鱼缸
    examples: [订个缸, 定做鱼缸, 想买草缸, 下单]
    required: [缸长]
    optional: [缸宽, 设备, 送缸日]
  死鱼包赔:
    description: 活体死损赔付
    examples: [鱼死了, 到手翻肚, 包损, 申请赔鱼]
    required: [鱼种]
    optional: [死亡条数, 购买条数]
  上门维护:
    description: 上门洗缸
    examples: [洗缸, 上门维护, 换水, 缸漏了]
    required: [维护日]
    optional: [地址, 维护时间]
entities:
  鱼种:
    type: text
    description: 鱼的品种
    examples: [红绿灯, 兰寿金鱼, 孔雀鱼, 红龙, 七彩神仙, 熊猫鼠, 公子小丑, 锦鲤苗]
  购买条数: {type: integer, description: 买了几条}
  死亡条数: {type: integer, description: 死了几条}
  缸长: {type: integer, description: 鱼缸长度，厘米}
  缸宽: {type: integer, description: 鱼缸宽度，厘米}
  设备:
    type: choice
    description: 配套设备
    values:
      过滤桶: []
      加热棒: []
      水草灯: []
      底柜: []
      氧气泵: []
    many: true
  收鱼日: {type: date, description: 收到鱼的日期, prefer: past}
  送缸日: {type: date, description: 送缸日期}
  维护日: {type: date, description: 上门维护日期}
  维护时间: {type: time, description: 上门时间}
  地址:
    type: text
    description: 地址
    examples: [江景壹号2栋, 顺风海鲜酒楼, 创客大厦一楼大厅, 蓝山郡别墅8号, 东港印象5幢, 茗香茶楼, 向阳小区3号楼, 恒基中心1102]
