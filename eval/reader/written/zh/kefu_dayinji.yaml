name: kefu_dayinji
description: 打印机与耗材客服
language: zh
intents:
  order_supplies:
    description: 订耗材
    examples: [买墨盒, 订碳粉, 墨水没了, 要硒鼓]
    required: [printer_model]
    optional: [ink_colors, set_count]
  service_call:
    description: 报修
    examples: [卡纸, 打不出来, 打印有条纹, 连不上]
    required: [printer_model]
    optional: [error_id, service_day]
  extend_lease:
    description: 续租打印机
    examples: [续租, 合同到期了, 再租一年, 延长租期]
    required: [contract_id]
    optional: [lease_months, monthly_fee]
entities:
  printer_model:
    type: text
    description: 打印机型号
    examples: [爱普生L3258, 惠普M136w, 佳能G3800, 兄弟7180, 奔图M6202, 理光C2011, 小米喷墨一体机, 京瓷4125]
  ink_colors:
    type: choice
    description: 要的墨水颜色
    values:
      黑色: []
      青色: [蓝色]
      品红: [红色]
      黄色: []
    many: true
  set_count: {type: integer, description: 每色要几瓶}
  error_id: {type: pattern, description: 报错代码, pattern: 'E-\d{2}'}
  service_day: {type: date, description: 上门日期}
  broke_on: {type: date, description: 开始出故障的日期, prefer: past}
  contract_id: {type: pattern, description: 租赁合同号, pattern: 'L\d{6}'}
  lease_months: {type: integer, description: 续租月数}
  monthly_fee: {type: money, description: 月租金}
  company:
    type: text
    description: 客户单位
    examples: [正大会计所, 启航留学, 宏图地产城南店, 第五小学教务处, 绿野设计, 和信律所, 安达物流, 美年口腔]
