name: wuye
description: 小区物业：报事、访客和车位
language: zh
intents:
  报事:
    description: 反映公共区域或家里的问题
    examples: [楼道灯坏了, 电梯有问题, 下水道堵了, 物业来看看]
    required: [问题, 位置]
    optional: [房号, 紧急, 发现日期]
  访客登记:
    description: 给来访的人和车登记
    examples: [有朋友要来, 登记个访客, 让保安放行, 亲戚开车过来]
    required: [访客, 来访日期]
    optional: [房号, 到达时间, 离开时间, 访客车牌]
  租车位:
    description: 租用停车位
    examples: [还有车位吗, 想租个车位, 办月卡, 续租车位]
    required: [车位类型]
    optional: [月数, 房号]
entities:
  房号: {type: pattern, description: 业主的楼栋和房号, pattern: '\d{1,2}-\d{3,4}'}
  问题:
    type: text
    description: 反映的问题
    examples: [灯不亮, 电梯异响, 下水道返味, 垃圾没人清, 门禁坏了, 水管爆了, 墙皮脱落, 有人高空抛物, 井盖松动, 电动车堵门, 噪音扰民, 马蜂窝]
  位置:
    type: text
    description: 问题出在哪
    examples: [三楼楼道, 地下车库入口, 儿童游乐区, 东门, 天台, 单元门口, 中心花园, 垃圾房旁, 负一层电梯厅, 消防通道, 快递柜边上, 主卧卫生间]
  紧急: {type: boolean, description: 是否紧急}
  发现日期: {type: date, description: 哪天发现的, prefer: past}
  访客:
    type: text
    description: 来访的人
    examples: [张建军, 李阿姨, 王师傅, 陈琳, 刘先生, 赵晓东, 周老师, 小马, 黄海波, 吴女士, 孙浩, 杨医生]
  来访日期: {type: date, description: 哪天来}
  到达时间: {type: time, description: 几点到}
  离开时间: {type: time, description: 几点走}
  访客车牌: {type: pattern, description: 访客的车牌，不含省份简称, pattern: '[A-Z][A-Z0-9]\d{4}'}
  车位类型:
    type: choice
    description: 车位种类
    values:
      地面: []
      地下: [地库]
      充电车位: []
      子母车位: []
  月数: {type: integer, description: 租几个月, min: 1, max: 36}
