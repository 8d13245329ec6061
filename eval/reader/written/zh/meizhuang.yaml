name: meizhuang
description: 美妆护肤店的导购与售后
language: zh
intents:
  选购:
    description: 挑选并下单护肤彩妆
    examples: [推荐个面霜, 想买口红, 油皮用什么, 有没有适合我的]
    required: [产品]
    optional: [肤质, 功效, 色号, 价位, 件数, 要小样]
  过敏反馈:
    description: 使用后不适
    examples: [用了脸发红, 过敏了, 涂上刺痛, 起疹子了]
    required: [产品, 不适表现]
    optional: [开始使用日期, 批号, 已就医, 订单号]
  补赠品:
    description: 赠品漏发
    examples: [赠品没给, 说好的小样呢, 少了赠品, 直播间送的没收到]
    required: [订单号, 赠品]
    optional: []
entities:
  产品:
    type: text
    description: 商品名
    examples: [小棕瓶, 氨基酸洗面奶, 持妆粉底液, 玻尿酸面膜, 防晒喷雾, A醇精华, 哑光唇釉, 卸妆膏, 神仙水, 眼霜, 身体乳, 散粉]
  肤质:
    type: choice
    description: 肤质
    values: [干皮, 油皮, 混合皮, 敏感肌]
  功效:
    type: choice
    description: 想要的效果
    many: true
    values:
      保湿: [补水]
      美白: []
      抗老: []
      祛痘: []
      控油: []
  色号:
    type: text
    description: 色号
    examples: [豆沙色, N01, 烂番茄, 象牙白, '405', 奶茶色, 自然色, PO-01, 枫叶红, 冷调一白, 蜜桃粉, '316']
  价位: {type: money, description: 心理价位}
  件数: {type: integer, description: 买几件, min: 1, max: 30}
  要小样: {type: boolean, description: 是否要试用装}
  不适表现:
    type: text
    description: 用后的不良反应
    examples: [脸发红, 刺痛, 起小疹子, 脱皮, 眼皮肿, 爆痘, 发痒, 火辣辣的, 长闭口, 嘴唇起泡, 流眼泪, 紧绷]
  开始使用日期: {type: date, description: 哪天开始用的, prefer: past}
  批号: {type: pattern, description: 生产批号, pattern: 'L\d{4}[A-Z]'}
  已就医: {type: boolean, description: 是否看过医生}
  订单号: {type: pattern, description: 订单号, pattern: '\d{11}'}
  赠品:
    type: text
    description: 应送的赠品
    examples: [化妆包, 旅行装, 美妆蛋, 面膜两片, 发带, 小镜子, 中样精华, 卸妆棉, 帆布袋, 香水小样, 护手霜, 粉扑]
