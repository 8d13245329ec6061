name: kefu_wanju
description: 玩具积木店
language: zh
intents:
  补件:
    description: 缺件补寄
    examples: [少了零件, 缺一包, 补个说明书, 配件丢了]
    required: [玩具]
    optional: [缺件数]
  送礼下单:
    description: 买玩具送人
    examples: [想买个礼物, 给孩子买玩具, 下单积木, 帮我挑一个]
    required: [玩具]
    optional: [孩子年龄, 收礼人, 送达日]
  退货:
    description: 退货
    examples: [买重了要退, 孩子不喜欢, 申请退货, 退掉]
    required: [订单]
    optional: [退货方式]
entities:
  订单: {type: pattern, description: 订单号, pattern: 'W\d{8}'}
  玩具:
    type: text
    description: 玩具名称
    examples: [城市消防局积木, 遥控越野车, 磁力片, 过家家厨房, 恐龙考古套装, 1000片拼图, 点读笔, 轨道小火车]
  缺件数: {type: integer, description: 缺少的零件个数}
  孩子年龄: {type: integer, description: 玩的孩子几岁}
  收礼人:
    type: text
    description: 收件人姓名
    examples: [张朵朵, 刘子轩, 黄丽华, 上官婉, 买买提, 吴昊然, Amy Chen, 邓小满]
  到货日: {type: date, description: 收到货的日期, prefer: past}
  送达日: {type: date, description: 礼物要送到的日期}
  退货方式:
    type: choice
    description: 怎么退回
    values:
      上门取件: []
      自行寄回: []
      送到门店: []
  礼品服务:
    type: choice
    description: 礼品附加项
    values:
      包装纸: []
      贺卡: []
      电池: []
      礼袋: []
    many: true
