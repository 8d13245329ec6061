name: dian_maopajia
description: 宠物智能用品和猫家具店
language: zh
intents:
  购物:
    description: 购买用品
    examples: [买个猫爬架, 想要喂食器, 再来一个, 下单]
    required: [物品]
    optional: [件数, 耗材, 期望到货]
  故障换新:
    description: 设备坏了申请换新
    examples: [不出粮了, 饮水机漏水, 连不上网, 坏了换一台]
    required: [物品, 订单ID]
    optional: [购买于, 坏于]
  退款申请:
    description: 退货或退部分款
    examples: [猫不用想退, 退钱, 少零件要赔, 不要了]
    required: [订单ID]
    optional: [物品, 实付, 索退, 购买于]
  转寄:
    description: 更换收件人或到货时间
    examples: [改寄给朋友, 换个人收, 晚点送到, 收件人写错了]
    required: [新收件人]
    optional: [原收件人, 订单ID, 期望到货]
entities:
  订单ID: {type: pattern, pattern: 'MM\d{6}', description: 订单号}
  物品: {type: text, description: 商品, examples: [通天柱猫爬架, 自动猫砂盆, 可视喂食器, 无线饮水机, 宠物烘干箱, 太空舱猫包, 剑麻抓板, 恒温猫窝]}
  件数: {type: integer, description: 购买数量}
  耗材: {type: choice, many: true, description: 加购耗材, values: {滤芯: [], 垃圾袋: [集便袋], 干燥剂: [], 除臭块: []}}
  购买于: {type: date, prefer: past, description: 购买日期}
  坏于: {type: date, prefer: past, description: 出故障的日期}
  期望到货: {type: date, description: 想哪天收到}
  实付: {type: money, description: 当时付的钱}
  索退: {type: money, description: 要退的钱}
  原收件人: {type: text, description: 订单上原先的收件人, examples: [袁梦, 侯志明, 邢小北, 令狐珊, 戴维, 柯敏, 鲁建平, 乌兰]}
  新收件人: {type: text, description: 改成谁收, examples: [常欢, 邹丽华, 岳子轩, 端木青, Jenny赵, 牛大力, 祝晓月, 符春生]}
