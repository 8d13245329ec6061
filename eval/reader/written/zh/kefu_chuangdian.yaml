name: kefu_chuangdian
description: 床垫品牌售后与选购
language: zh
intents:
  查配送:
    description: 查询床垫送到哪了
    examples: [床垫发货没, 啥时候送到, 物流不动了, 查下订单]
    required: [订单号]
    optional: [商品, 下单日]
  改配送:
    description: 修改送货日期或地址
    examples: [改天送, 换个地址, 那天家里没人, 推迟送货]
    required: [送货日]
    optional: [收货地址]
  换货:
    description: 换软硬度
    examples: [太硬了想换, 睡着腰疼换一张, 发错了, 能换软的吗]
    required: [想要硬度]
    optional: [现有硬度, 商品]
  加购:
    description: 再买东西
    examples: [再买一张, 我要下单, 加个枕头, 还想要一个]
    required: [商品]
    optional: [件数]
entities:
  订单号: {type: pattern, description: 订单编号, pattern: 'CD\d{6}'}
  商品:
    type: text
    description: 涉及的商品
    examples: [乳胶床垫, 独立袋弹簧床垫, 椰棕垫, 记忆棉枕, 儿童护脊垫, 榻榻米垫, 防水床笠, 云朵Pro]
  下单日: {type: date, description: 下单的日期, prefer: past}
  送货日: {type: date, description: 希望送货上门的日期}
  现有硬度:
    type: choice
    description: 收到的床垫的软硬
    values:
      偏软: [软的]
      适中: []
      偏硬: [硬的]
  想要硬度:
    type: choice
    description: 要换成的软硬
    values:
      偏软: [软的]
      适中: []
      偏硬: [硬的]
  收货地址:
    type: text
    description: 送货地址
    examples: [朝阳区望京西园312楼, 滨江区江南大道88号, 锦绣花园5栋1202, 南山区桃园路16号, 武侯区玉林北街9号2单元, 保利心语三期, 徐汇区田林十村4号, 金水区经三路66号]
  楼层: {type: integer, description: 住几楼}
  件数: {type: integer, description: 购买数量}
