name: kefu_shumapei
description: 数码配件充电器店
language: zh
intents:
  warranty_swap:
    description: 质保换新
    examples: [充电宝鼓包, 线不能充了, 以换代修, 质保换一个]
    required: [item]
    optional: [purchase_day, order_sn]
  wrong_port:
    description: 接口发错
    examples: [接口不对, 插不上, 发成苹果口了, 买错接口]
    required: [port_needed]
    optional: [port_received]
  new_order:
    description: 下单
    examples: [买根线, 要个充电头, 下单, 再来两个]
    required: [item]
    optional: [units, arrival_day]
  get_invoice:
    description: 开票
    examples: [开发票, 要报销, 补个票, 发票发我]
    required: [order_sn]
    optional: [bill_to]
entities:
  item:
    type: text
    description: 商品
    examples: [65W氮化镓充电头, 两万毫安充电宝, 编织数据线, 磁吸无线充, 七合一扩展坞, 车载快充, 手机支架, 有线耳机]
  port_received:
    type: choice
    description: 收到的接口
    values:
      Type-C: [C口]
      Lightning: [苹果口]
      Micro: [老安卓口]
  port_needed:
    type: choice
    description: 需要的接口
    values:
      Type-C: [C口]
      Lightning: [苹果口]
      Micro: [老安卓口]
  units: {type: integer, description: 数量}
  purchase_day: {type: date, description: 购买日期, prefer: past}
  arrival_day: {type: date, description: 希望送达的日期}
  order_sn: {type: pattern, description: 订单号, pattern: 'UG\d{7}'}
  bill_to:
    type: text
    description: 发票抬头
    examples: [杭州微澜科技, 周海峰, 广州蓝图设计院, 西安交通大学, 成都小满文化有限公司, 郑婷, 中科智联, 合肥新桥医院]
  ship_name:
    type: text
    description: 收件人
    examples: [孙一宁, 马可, 杨柳青, 欧文, 覃小菲, Andy Zhu, 何冰冰, 刘大伟]
