name: kefu_maoliang
description: 宠物食品旗舰店
language: zh
intents:
  买粮:
    description: 下单购买
    examples: [来袋猫粮, 我要回购, 想买罐头, 再拍一份]
    required: [货品]
    optional: [袋数, 赠品]
  换口味:
    description: 把收到的换成别的口味
    examples: [猫不吃想换, 口味发错了, 换个味道, 能换鱼味吗]
    required: [换成口味]
    optional: [收到口味, 单号]
  催件:
    description: 催发货查物流
    examples: [快递到哪了, 怎么还不发, 催一下, 要断粮了]
    required: [单号]
    optional: [购买日]
  退款:
    description: 申请退款
    examples: [退钱, 不要了, 申请退货, 包装漏了要退]
    required: [单号]
    optional: [退款额]
entities:
  单号: {type: pattern, description: 订单号, pattern: '\d{10}'}
  货品:
    type: text
    description: 商品名称
    examples: [幼猫奶糕粮, 冻干双拼粮, 主食罐头, 小型犬成犬粮, 化毛膏, 磨牙棒, 低温烘焙粮, 猫条]
  收到口味:
    type: choice
    description: 手里这份的口味
    values:
      鸡肉: []
      三文鱼: [鱼味]
      牛肉: []
      鸭肉: []
  换成口味:
    type: choice
    description: 希望换到的口味
    values:
      鸡肉: []
      三文鱼: [鱼味]
      牛肉: []
      鸭肉: []
  袋数: {type: integer, description: 购买数量}
  赠品:
    type: choice
    description: 选的赠品
    values:
      量杯: []
      封口夹: []
      试吃装: []
      逗猫棒: []
    many: true
  购买日: {type: date, description: 哪天买的, prefer: past}
  退款额: {type: money, description: 退款金额}
  收件人:
    type: text
    description: 收件人姓名
    examples: [林晓雯, 欧阳静, 赵大勇, 阿依古丽, 陈一诺, 马建军, Kevin Wu, 司徒敏]
