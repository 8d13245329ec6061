name: dian_shoujike
description: 手机壳贴膜定制小店
language: zh
intents:
  定制下单:
    description: 买壳或膜，可印字
    examples: [想定制个壳, 买张膜, 再来两个, 帮我做一个]
    required: [款式, 我的机型]
    optional: [个数, 印字, 小配件]
  型号不符:
    description: 收到的壳与手机不匹配，换货
    examples: [壳套不上, 型号发错了, 孔位对不上, 拍错型号了]
    required: [我的机型, 收到的型号]
    optional: [订单, 款式, 下单日]
  申请退款:
    description: 退款
    examples: [发黄了退钱, 不要了, 印错了退款, 我要退]
    required: [订单]
    optional: [款式, 退款金额, 下单日]
  催单:
    description: 催制作或快递
    examples: [做好了没, 快点发货, 到哪了, 能加急吗]
    required: [订单]
    optional: [下单日, 最晚到货, 加急]
entities:
  订单: {type: pattern, pattern: 'K\d{8}', description: 订单号}
  款式: {type: text, description: 壳或膜的款式, examples: [液态硅胶壳, 磁吸透明壳, 防窥钢化膜, 素皮翻盖套, 磨砂防摔壳, 流沙闪粉壳, 镜头保护膜, 毛绒刺绣壳]}
  我的机型: {type: text, description: 顾客要配的手机型号, examples: [iPhone 15, 华为Mate60, 小米14, 荣耀100, vivo X100, 红米K70, 一加12, OPPO Reno11]}
  收到的型号: {type: text, description: 收到的壳是给什么型号的, examples: [iPhone 15 Pro, 华为P60, 小米13, 荣耀90, vivo S18, 红米K60, 三星S23, OPPO Find X7]}
  个数: {type: integer, description: 购买个数}
  印字: {type: text, description: 壳上印的文字, examples: [平安喜乐, 暴富, 逢考必过, Lucky, 今天不加班, 好运连连, 多喝热水, 一路生花]}
  小配件: {type: choice, many: true, description: 加购的小配件, values: {挂绳: [], 支架: [], 防尘塞: [], 卡包: []}}
  下单日: {type: date, prefer: past, description: 下单日期}
  最晚到货: {type: date, description: 最迟收到的日期}
  加急: {type: boolean, description: 是否付费加急}
  退款金额: {type: money, description: 退多少钱}
