name: kefu_paobuji
description: 健身器材商城
language: zh
intents:
  购买:
    description: 购买器材
    examples: [想买跑步机, 下单哑铃, 买个划船机, 家用器械]
    required: [器材]
    optional: [最高价, 送达日期]
  维修:
    description: 报修
    examples: [跑带打滑, 有异响, 屏幕不亮, 申请维修]
    required: [器材]
    optional: [买入日, 上门日期]
  试用退货:
    description: 试用期内退货
    examples: [试用不满意, 用不上想退, 三十天退货, 拉走吧]
    required: [订单号]
    optional: [退款数, 运费]
entities:
  器材:
    type: text
    description: 器材名称
    examples: [折叠跑步机, 磁控椭圆机, 水阻划船机, 可调哑铃, 动感单车, 卧推凳, 走步机, 史密斯架]
  订单号: {type: pattern, description: 订单号, pattern: 'FT-\d{5}'}
  买入日: {type: date, description: 购买日期, prefer: past}
  上门日期: {type: date, description: 师傅上门维修或取货的日期}
  送达日期: {type: date, description: 新器材送达的日期}
  最高价: {type: money, description: 能接受的最高价格}
  退款数: {type: money, description: 退给顾客的钱}
  运费: {type: money, description: 顾客承担的退货运费}
  有电梯: {type: boolean, description: 住处有没有电梯}
  联系人:
    type: text
    description: 联系人
    examples: [滑立军, 鞠婧, 符晓, 区志明, 强子, Tony Huang, 寿文君, 练红玉]
