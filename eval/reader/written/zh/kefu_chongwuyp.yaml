name: kefu_chongwuyp
description: 宠物用品与智能设备店
language: zh
intents:
  换型号:
    description: 换尺寸
    examples: [笼子小了, 换大号, 衣服穿不上, 尺寸不对]
    required: [想换号]
    optional: [现有号, 用品]
  报修:
    description: 设备报修
    examples: [喂食器不出粮, 猫砂盆卡住, 饮水机不出水, 设备坏了]
    required: [用品]
    optional: [购于, 寄修日]
  订购:
    description: 订购
    examples: [买猫砂, 下单, 要个猫爬架, 再来几袋]
    required: [用品]
    optional: [数量, 搭配]
entities:
  用品:
    type: text
    description: 商品
    examples: [自动猫砂盆, 智能喂食器, 无线饮水机, 航空箱, 胸背牵引绳, 狗狗棉衣, 剑麻猫爬架, 膨润土猫砂]
  现有号:
    type: choice
    description: 手里的号
    values:
      小号: []
      中号: []
      大号: []
      特大号: []
  想换号:
    type: choice
    description: 想换的号
    values:
      小号: []
      中号: []
      大号: []
      特大号: []
  宠物体重: {type: number, description: 宠物多少斤}
  数量: {type: integer, description: 购买数量}
  搭配:
    type: choice
    description: 搭配的耗材
    values:
      滤芯: []
      垃圾袋: []
      干燥剂: []
      除臭块: []
    many: true
  购于: {type: date, description: 购买日期, prefer: past}
  寄修日: {type: date, description: 寄修取件日期}
  送达: {type: date, description: 送达日期}
  宠物名:
    type: text
    description: 宠物的名字
    examples: [年糕, 旺财, 奥利奥, 布丁, Lucky, 大橘, 豆包, 十一]
