name: kefu_mianshui
description: 免税店线上预订
language: zh
intents:
  预购:
    description: 预订免税品
    examples: [预订香水, 想买免税品, 下单, 帮我留货]
    required: [商品, 航班号]
    optional: [提货点, 离岛日]
  改航班:
    description: 变更提货航班
    examples: [航班改了, 改签了怎么提货, 换航班, 改提货信息]
    required: [航班号]
    optional: [原航班, 离岛日]
  退单:
    description: 退订
    examples: [退掉, 没来得及提货, 不要了, 申请退款]
    required: [购物单]
    optional: [退款]
entities:
  商品:
    type: text
    description: 免税商品
    examples: [神仙水230ml, 蓝风铃香水, 黑绷带面霜, 麦卡伦12年, 雷朋墨镜, 口红套装, 珑骧饺子包, 白金粉底液]
  航班号: {type: pattern, description: 现在要乘坐的航班, pattern: '[A-Z]{2}\d{4}'}
  原航班: {type: pattern, description: 改签前的航班, pattern: '[A-Z]{2}\d{4}'}
  离岛日: {type: date, description: 乘机离开的日期}
  付款日: {type: date, description: 付款日期, prefer: past}
  提货点:
    type: choice
    description: 提货地点
    values:
      美兰机场: []
      凤凰机场: []
      新海港: []
      火车站: []
  购物单: {type: pattern, description: 购物单号, pattern: 'DF\d{7}'}
  旅客:
    type: text
    description: 购物旅客姓名
    examples: [蒙嘉慧, 翁子豪, 迟玉洁, Olivia Wang, 普布卓玛, 荆浩, 简宁, 邢立伟]
  退款: {type: money, description: 退款金额}
  数量: {type: integer, description: 件数}
