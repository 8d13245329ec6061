name: kefu_kafeidou
description: 咖啡豆与器具店
language: zh
intents:
  买豆:
    description: 购买咖啡豆
    examples: [买包豆子, 回购, 来点挂耳, 下单咖啡]
    required: [豆子]
    optional: [克数, 研磨]
  发错:
    description: 发错货要求换
    examples: [发错了, 磨错了, 烘焙度不对, 不是我要的]
    required: [订单尾号]
    optional: [要的烘焙, 来的烘焙]
  积分兑换:
    description: 会员积分换礼
    examples: [积分能换啥, 兑换滤纸, 用积分, 换个杯子]
    required: [兑换品]
    optional: [会员手机]
entities:
  豆子:
    type: text
    description: 咖啡豆名称
    examples: [耶加雪菲, 云南小粒, 花魁, 曼特宁, 意式拼配, 瑰夏, 肯尼亚AA, 哥伦比亚慧兰]
  克数: {type: integer, description: 每包克数}
  包数: {type: integer, description: 买几包}
  研磨:
    type: choice
    description: 研磨程度
    values:
      整豆: [不磨]
      手冲: []
      意式: []
      法压: []
  要的烘焙:
    type: choice
    description: 顾客下单要的烘焙度
    values:
      浅烘: []
      中烘: []
      深烘: []
  来的烘焙:
    type: choice
    description: 实际寄来的烘焙度
    values:
      浅烘: []
      中烘: []
      深烘: []
  订单尾号: {type: pattern, description: 订单号后六位, pattern: '\d{6}'}
  兑换品:
    type: choice
    description: 积分换的东西
    values:
      滤纸: []
      马克杯: []
      量勺: []
      密封罐: []
    many: true
  会员手机: {type: phone, description: 会员手机号}
  下单日: {type: date, description: 下单日期, prefer: past}
