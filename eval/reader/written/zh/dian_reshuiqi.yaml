name: dian_reshuiqi
description: 热水器专卖店的销售与送装客服
language: zh
intents:
  以旧换新:
    description: 买新热水器，可回收旧机
    examples: [想换台热水器, 旧的能抵钱吗, 买个新的, 参加以旧换新]
    required: [新机]
    optional: [旧机升数, 新机升数, 回收旧机, 定金]
  调整送装:
    description: 约定或修改送货、安装安排
    examples: [改送货日, 安装往后推, 哪天来装, 送货地址变了]
    required: [送货日]
    optional: [安装日, 地址, 订单号]
  查尾款:
    description: 核对或支付尾款
    examples: [还差多少钱, 尾款怎么付, 账不对, 补尾款]
    required: [订单号]
    optional: [定金, 尾款]
  退订:
    description: 取消订单或退机
    examples: [不要了退定金, 装不了要退, 取消订单, 退机]
    required: [订单号]
    optional: [新机, 订购日, 定金]
entities:
  订单号: {type: pattern, pattern: 'RS\d{6}', description: 销售订单号}
  新机: {type: text, description: 购买的热水器款式, examples: [零冷水燃气款, 扁桶电热水器, 空气能一体机, 厨房小厨宝, 即热式恒温机, 双胆速热款, 壁挂太阳能, 静音强排款]}
  旧机升数: {type: integer, description: 家里现有热水器的升数}
  新机升数: {type: integer, description: 想买的升数}
  回收旧机: {type: boolean, description: 是否让店里收走旧机}
  订购日: {type: date, prefer: past, description: 下订的日期}
  送货日: {type: date, description: 货送到家的日期}
  安装日: {type: date, description: 师傅安装的日期}
  定金: {type: money, description: 已交或要交的定金}
  尾款: {type: money, description: 还欠的钱}
  地址: {type: text, description: 送装地址, examples: [康乐小区12栋501, 解放西路230号, 御景东方7号楼, 王家坪村四组, 金地格林小城38栋, 河西区友谊路15号, 教师新村2单元, 星海湾壹号B区]}
