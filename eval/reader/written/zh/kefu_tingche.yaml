name: kefu_tingche
description: 小区物业车位服务
language: zh
intents:
  租车位:
    description: 租或续租车位
    examples: [租个车位, 车位续费, 办月卡, 有空车位吗]
    required: [房号]
    optional: [车位号, 起租日, 月数]
  换车牌:
    description: 变更绑定车牌
    examples: [换车了, 改车牌, 道闸不识别新车, 重新绑定]
    required: [新车牌]
    optional: [旧车牌]
  访客车:
    description: 访客车辆登记
    examples: [朋友开车来, 登记访客, 报备车辆, 亲戚来停一下]
    required: [访客车牌, 来访日]
    optional: [来访时间]
entities:
  房号:
    type: text
    description: 业主房号
    examples: [3栋1单元502, 12-2-801, A座1706, 8号楼203, 二期5幢1101, 6栋2902, 东区9-301, 16号楼3门401]
  车位号: {type: pattern, description: 车位编号, pattern: 'B[12]-\d{3}'}
  旧车牌: {type: pattern, description: 原来绑定的车牌, pattern: '[京沪浙粤苏川鲁鄂][A-Z][A-Z0-9]{5,6}'}
  新车牌: {type: pattern, description: 要绑定的新车牌, pattern: '[京沪浙粤苏川鲁鄂][A-Z][A-Z0-9]{5,6}'}
  访客车牌: {type: pattern, description: 访客的车牌, pattern: '[京沪浙粤苏川鲁鄂][A-Z][A-Z0-9]{5,6}'}
  起租日: {type: date, description: 车位起租日期}
  月数: {type: integer, description: 租几个月}
  来访日: {type: date, description: 访客来的日期}
  来访时间: {type: time, description: 访客到达时间}
  充电桩: {type: boolean, description: 是否要带充电桩的车位}
