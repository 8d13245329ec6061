name: kefu_wurenji
description: 无人机与运动相机售后
language: zh
intents:
  claimCare:
    description: 使用随心换保障
    examples: [炸机了, 用随心换, 飞丢了, 进水申请置换]
    required: [craft]
    optional: [crashDate, replacementFee]
  buyParts:
    description: 买配件
    examples: [买电池, 要桨叶, 加购配件, 来个收纳包]
    required: [partList]
    optional: [batteryCount]
  repairStatus:
    description: 查寄修进度
    examples: [修好没, 查维修, 定损出了吗, 啥时寄回]
    required: [caseNo]
    optional: [shippedDate]
entities:
  craft:
    type: text
    description: 机型
    examples: [Mini 4 Pro, Air 3S, Avata 2, Action 5, 御3经典版, Neo, 影石X4, 哈浮X1]
  caseNo: {type: pattern, description: 维修案例号, pattern: 'CAS-\d{6}'}
  crashDate: {type: date, description: 出事故的日期, prefer: past}
  shippedDate: {type: date, description: 把机器寄出的日期, prefer: past}
  neededBy: {type: date, description: 最晚哪天要拿到}
  replacementFee: {type: money, description: 置换或维修费用}
  partList:
    type: choice
    description: 配件
    values:
      电池: []
      桨叶: []
      滤镜: []
      收纳包: []
      充电管家: []
    many: true
  batteryCount: {type: integer, description: 电池块数}
  wreckFound: {type: boolean, description: 机器是否找回}
  returnAddress:
    type: text
    description: 回寄地址
    examples: [拉萨城关区北京中路33号, 传媒大学西门, 南山区粤海街道科苑路, 丽江束河古镇青龙桥客栈, 金牛区交大路177号, 光影工作室3楼, 海曙区柳汀街225号, 喀什古城青旅]
