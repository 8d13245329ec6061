name: dian_fengmi
description: 蜂蜜燕窝滋补品店，支持按月配送
language: zh
intents:
  订购:
    description: 购买滋补品
    examples: [想买点燕窝, 来两瓶蜂蜜, 送人的礼盒, 再订一份]
    required: [滋补品, 瓶数]
    optional: [新甜度, 收件地址, 冷链]
  调整周期购:
    description: 暂停、恢复或修改定期配送
    examples: [先停一阵, 恢复配送, 改成少糖, 出差暂停]
    required: [会员手机]
    optional: [暂停日, 恢复日, 原甜度, 新甜度, 收件地址]
  破损理赔:
    description: 运输破损索赔
    examples: [瓶子碎了, 漏了一箱, 到货坏了, 要求赔偿]
    required: [滋补品, 破损瓶数]
    optional: [瓶数, 收货日, 会员手机]
entities:
  滋补品: {type: text, description: 商品名, examples: [鲜炖燕窝, 洋槐蜂蜜, 即食花胶, 秋梨膏, 冻干银耳羹, 蜂王浆, 黑枸杞原浆, 桃胶炖奶]}
  瓶数: {type: integer, description: 购买的瓶数}
  破损瓶数: {type: integer, description: 坏了几瓶}
  原甜度: {type: choice, description: 一直在喝的甜度, values: {无糖: [], 低糖: [少糖], 标准糖: [正常糖]}}
  新甜度: {type: choice, description: 接下来要的甜度, values: {无糖: [], 低糖: [少糖], 标准糖: [正常糖]}}
  暂停日: {type: date, description: 从哪天起停送}
  恢复日: {type: date, description: 哪天恢复配送}
  收货日: {type: date, prefer: past, description: 收到包裹的日期}
  收件地址: {type: text, description: 配送地址, examples: [仁恒河滨城17号楼, 思明区湖滨南路90号, 爱帝宫月子中心, 橡树湾5栋802, 市南区香港中路10号, 天鹅湖花园三期, 老干部休养所2号楼, 江北区观音桥东环路]}
  会员手机: {type: phone, description: 注册手机号}
  冷链: {type: boolean, description: 是否走冷链}
