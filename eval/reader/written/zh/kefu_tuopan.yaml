name: kefu_tuopan
description: 五金工具工业品商城
language: zh
intents:
  询价下单:
    description: 询价并下单
    examples: [要一批螺丝, 下单电钻, 报个价, 采购手套]
    required: [物料, 采购量]
    optional: [含税单价, 交货日]
  规格错:
    description: 规格发错
    examples: [规格不对, 发错型号, 长度不对, 要换规格]
    required: [订单]
    optional: [要的长度, 到的长度]
  资质:
    description: 索要质检资料
    examples: [要合格证, 发质检报告, 要材质证明, 资料发我]
    required: [资料]
    optional: [邮箱]
entities:
  物料:
    type: text
    description: 物料
    examples: [不锈钢内六角螺丝, 无刷冲击钻, 丁腈手套, 镀锌角码, 膨胀螺栓, 角磨机切割片, 尼龙扎带, 安全帽]
  采购量: {type: integer, description: 采购数量}
  含税单价: {type: money, description: 含税单价}
  要的长度: {type: integer, description: 订的规格长度，毫米}
  到的长度: {type: integer, description: 实际到货的长度，毫米}
  订单: {type: pattern, description: 订单号, pattern: 'GY\d{7}'}
  交货日: {type: date, description: 交货日期}
  到货日: {type: date, description: 到货日期, prefer: past}
  资料:
    type: choice
    description: 要的文件
    values:
      合格证: []
      质检报告: []
      材质证明: []
      送货单: []
    many: true
  邮箱: {type: email, description: 接收邮箱}
