name: waimai
description: 外卖点餐与售后
language: zh
intents:
  点餐:
    description: 下外卖单
    examples: [饿了点个外卖, 来份炒饭, 帮我叫个餐, 我要点单]
    required: [店铺, 菜品, 送餐地址]
    optional: [份数, 辣度, 加料, 送达时间, 餐具]
  催单:
    description: 催骑手或商家
    examples: [怎么还没送到, 骑手到哪了, 等一个小时了, 催下我的饭]
    required: [店铺]
    optional: []
  餐品投诉:
    description: 送错或有问题要求赔付
    examples: [送错餐了, 饭里有头发, 汤全洒了, 少送了一份]
    required: [菜品]
    optional: [店铺, 实收菜品, 赔付金额]
entities:
  店铺:
    type: text
    description: 商家名
    examples: [张亮麻辣烫, 沙县小吃, 老乡鸡, 麦当劳, 杨国福, 兰州拉面馆, 阿姨家常菜, 塔斯汀, 袁记云饺, 东北饺子王, Wagas, 川味小厨]
  菜品:
    type: text
    description: 顾客点的菜
    examples: [黄焖鸡米饭, 酸菜鱼, 螺蛳粉, 猪脚饭, 番茄牛腩面, 香辣鸡腿堡, 皮蛋瘦肉粥, 宫保鸡丁盖饭, 干炒牛河, 韭菜鸡蛋饺子, 麻辣香锅, 烤冷面]
  实收菜品:
    type: text
    description: 实际送到的菜
    examples: [鱼香肉丝, 蛋炒饭, 素米线, 鸭血粉丝汤, 凉皮, 土豆丝盖饭, 馄饨, 炸酱面, 鸡排饭, 白粥, 热干面, 地三鲜]
  份数: {type: integer, description: 要几份, min: 1, max: 50}
  辣度:
    type: choice
    description: 辣的程度
    values:
      不辣: []
      微辣: []
      中辣: []
      特辣: [变态辣]
  加料:
    type: choice
    description: 额外加的料
    many: true
    values:
      煎蛋: [荷包蛋]
      火腿肠: []
      米饭: []
      腐竹: []
      肥牛: []
      青菜: []
  送餐地址:
    type: text
    description: 送到哪
    examples: [创业大厦1203, 师大南门, 市一院住院部8楼, 翡翠湾2栋, 软件园C座前台, 如家酒店306房, 幸福路18号, 极速网咖, 男生宿舍12号楼, 环球中心E2, 工地东门, 海棠公寓5楼]
  送达时间: {type: time, description: 希望几点送到}
  餐具: {type: boolean, description: 要不要餐具}
  赔付金额: {type: money, description: 要求赔多少}
