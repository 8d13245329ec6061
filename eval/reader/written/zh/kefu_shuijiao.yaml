name: kefu_shuijiao
description: 速冻食品与预制菜店
language: zh
intents:
  订年夜饭:
    description: 预订套餐
    examples: [订年夜饭, 买半成品套餐, 来一桌, 订家宴]
    required: [套餐]
    optional: [用餐人数, 配送日, 加菜]
  化冻:
    description: 化冻理赔
    examples: [到手化了, 冰袋全化, 都粘一起了, 解冻了]
    required: [单品]
    optional: [收件日, 赔付]
  改地址:
    description: 改收货信息
    examples: [改地址, 寄到老家, 换收货人, 地址填错]
    required: [新址]
    optional: [收件人]
entities:
  套餐:
    type: text
    description: 套餐名
    examples: [团圆八道菜, 粤式盆菜宴, 川味家宴, 鸿运十二道, 江南小宴, 海鲜大咖套餐, 素食年菜, 东北杀猪菜套餐]
  单品:
    type: text
    description: 出问题的单品
    examples: [鲅鱼水饺, 黑芝麻汤圆, 虾滑, 小酥肉, 酸菜鱼, 蛋挞皮, 手抓饼, 灌汤小笼包]
  用餐人数: {type: integer, description: 几个人吃}
  套数: {type: integer, description: 订几套}
  加菜:
    type: choice
    description: 额外加的菜
    values:
      佛跳墙: []
      八宝饭: []
      烤鸭: []
      扣肉: []
      春卷: []
    many: true
  配送日: {type: date, description: 配送日期}
  收件日: {type: date, description: 收到货的日期, prefer: past}
  赔付: {type: money, description: 赔付金额}
  新址:
    type: text
    description: 收货地址
    examples: [临汾尧都区鼓楼南大街8号, 绍兴柯桥区笛扬路, 御景华庭5栋, 吉林市船营区德胜路, 湛江赤坎区海田路12号, 三江口花园, 宜昌西陵区东山大道, 电厂生活区9号楼]
  收件人:
    type: text
    description: 收件人
    examples: [宋玉梅, 黄德发, 邹小龙, 钱多多, 努尔兰, 杜鹃, 万里, 卫青松]
