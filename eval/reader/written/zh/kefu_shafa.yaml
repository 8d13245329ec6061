name: kefu_shafa
description: 沙发家具送货售后
language: zh
intents:
  改送货:
    description: 改送货安排
    examples: [改送货日期, 换地址送, 晚点送, 提前送]
    required: [订单]
    optional: [送货日, 送货地址]
  报损:
    description: 到货破损
    examples: [有划痕, 腿断了, 皮破了, 磕坏了]
    required: [家具]
    optional: [收货日, 方案]
  加订:
    description: 加订家具
    examples: [再订一个, 加个茶几, 想买椅子, 配个脚踏]
    required: [家具]
    optional: [件数]
  退订:
    description: 退订
    examples: [不要了, 退订, 取消订单, 退钱]
    required: [订单]
    optional: [退款额]
entities:
  订单: {type: pattern, description: 订单号, pattern: 'SO\d{6}'}
  家具:
    type: text
    description: 家具
    examples: [三人位布艺沙发, 岩板茶几, 真皮单椅, 实木餐桌, 电动功能沙发, 五斗柜, 软包床, 转角书桌]
  下单日: {type: date, description: 下单日期, prefer: past}
  收货日: {type: date, description: 收货日期, prefer: past}
  送货日: {type: date, description: 送货或上门日期}
  送货地址:
    type: text
    description: 送货地址
    examples: [中梁首府6栋, 江南大道1088号, 金茂悦二期12号楼, 桐梓林北路2号, 美的城5区, 万科金域华府, 南湖春晓9幢, 新城吾悦公馆]
  件数: {type: integer, description: 件数}
  方案:
    type: choice
    description: 破损处理方案
    values:
      上门修: []
      换新: []
      折价补偿: []
  退款额: {type: money, description: 退款或补偿金额}
  收旧: {type: boolean, description: 是否需要搬走旧家具}
