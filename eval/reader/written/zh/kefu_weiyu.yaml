name: kefu_weiyu
description: 卫浴洁具售后
language: zh
intents:
  量坑距换货:
    description: 坑距不对换货
    examples: [坑距不对, 马桶装不上, 买错坑距, 换个坑距]
    required: [实测坑距]
    optional: [所购坑距, 产品]
  上门维修:
    description: 报修
    examples: [马桶漏水, 花洒不出水, 座圈不热, 龙头滴水]
    required: [产品]
    optional: [上门日, 上门点]
  买配件:
    description: 买配件
    examples: [买个软管, 换盖板, 要个阀芯, 配件有卖吗]
    required: [配件]
    optional: [收件地]
entities:
  产品:
    type: text
    description: 卫浴产品
    examples: [智能马桶S300, 恒温花洒, 岩板浴室柜, 抽拉龙头, 虹吸坐便器, 亚克力浴缸, 电热毛巾架, 壁挂马桶]
  所购坑距: {type: integer, description: 买的马桶的坑距，毫米}
  实测坑距: {type: integer, description: 家里量出来的坑距，毫米}
  配件:
    type: choice
    description: 配件
    values:
      软管: []
      阀芯: []
      盖板: []
      遥控器: []
      法兰圈: []
    many: true
  安装日: {type: date, description: 当初安装的日期, prefer: past}
  上门日: {type: date, description: 上门日期}
  上门点: {type: time, description: 上门时间}
  收件地:
    type: text
    description: 地址
    examples: [鹭岛国际3期, 红谷滩万达华府, 工人新村21号, 书院路9号附2号, 翰林世家8栋, 天泰城6号楼, 玫瑰湾1203, 高铁新城吾悦华府]
  上门费: {type: money, description: 上门服务费}
