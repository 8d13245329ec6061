name: shengxian
description: 生鲜买菜平台
language: zh
intents:
  下单:
    description: 买菜下单
    examples: [买点菜, 帮我下单, 送点水果来, 家里没米了]
    required: [购物清单, 地址]
    optional: [配送日期, 送达时间, 缺货处理, 代杀]
  售后:
    description: 商品坏了或少了要退钱
    examples: [水果是烂的, 少送了东西, 不新鲜, 分量不够]
    required: [问题商品, 问题]
    optional: [订单号, 收货日期, 退款额]
entities:
  购物清单:
    type: text
    description: 要买的东西
    many: true
    examples: [西红柿, 土鸡蛋, 五花肉, 鲈鱼, 车厘子, 金龙鱼花生油, 娃娃菜, 鲜牛奶, 东北大米, 生姜, 嫩豆腐, 基围虾]
  地址:
    type: text
    description: 收货地址
    examples: [丽都花园4栋, 青年汇公寓, 朝晖六区31幢, 天鹅湾北区, 建工新村2号, 南湖春晓, 海德公园一期, 育新小区甲3楼, 御龙湾, 康桥半岛, 红星路二段70号, 桃花岛菜鸟驿站]
  配送日期: {type: date, description: 哪天送}
  送达时间: {type: time, description: 几点送}
  缺货处理:
    type: choice
    description: 缺货时怎么办
    values: [直接退款, 换相似商品, 电话联系]
  代杀: {type: boolean, description: 活鱼活禽是否代为宰杀}
  问题商品:
    type: text
    description: 有问题的商品
    examples: [草莓, 榴莲, 大闸蟹, 酸奶, 牛腱子, 生菜, 冻虾仁, 麒麟西瓜, 鲜切面, 猕猴桃, 三文鱼, 鹌鹑蛋]
  问题:
    type: choice
    description: 出了什么问题
    values: [腐烂变质, 漏送, 缺斤少两, 过期, 压坏]
  订单号: {type: pattern, description: 订单号, pattern: 'SX\d{7}'}
  收货日期: {type: date, description: 哪天收到的, prefer: past}
  退款额: {type: money, description: 退多少钱}
