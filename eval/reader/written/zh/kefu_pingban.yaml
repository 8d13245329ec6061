name: kefu_pingban
description: 学习机与教育硬件
language: zh
intents:
  换年级:
    description: 调整课程资源
    examples: [换年级, 教材版本不对, 改成初中的, 内容不同步]
    required: [新年级]
    optional: [现年级, 教材版本]
  碎屏:
    description: 碎屏维修
    examples: [屏摔碎了, 换屏, 碎屏险, 屏幕裂了]
    required: [机器]
    optional: [摔坏日, 维修价]
  退机:
    description: 退货
    examples: [孩子不用想退, 退学习机, 申请退货, 七天无理由]
    required: [订单]
    optional: [激活日, 随机赠品]
entities:
  机器:
    type: text
    description: 设备型号
    examples: [T30 Pro学习机, 词典笔X6, 步步高S7, 小度Z30, 错题打印机, 电话手表Z9, 墨水屏练习本, AI听力宝]
  现年级: {type: integer, description: 机器里现在设的年级}
  新年级: {type: integer, description: 要改到的年级}
  教材版本:
    type: choice
    description: 教材版本
    values:
      人教版: []
      北师大版: []
      苏教版: []
      外研版: []
  摔坏日: {type: date, description: 摔坏的日期, prefer: past}
  激活日: {type: date, description: 激活的日期, prefer: past}
  维修价: {type: money, description: 维修价格}
  订单: {type: pattern, description: 订单号, pattern: 'XX\d{7}'}
  随机赠品:
    type: choice
    description: 退货时一起退回的赠品
    values:
      手写笔: []
      保护套: []
      台灯: []
      书包: []
    many: true
  家长电话: {type: phone, description: 家长电话}
