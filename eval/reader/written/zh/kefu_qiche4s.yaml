name: kefu_qiche4s
description: 汽车品牌订单中心
language: zh
intents:
  改配置:
    description: 修改订车配置
    examples: [改颜色, 想改配置, 加个选装, 还能改单吗]
    required: [订单号]
    optional: [改后颜色, 选装]
  约交付:
    description: 预约提车
    examples: [啥时候提车, 约交付, 改提车时间, 车到了吗]
    required: [交付日]
    optional: [交付中心, 车主]
  退订:
    description: 退订退定金
    examples: [不想要了, 退定金, 退订, 取消订车]
    required: [订单号]
    optional: [定金]
entities:
  订单号: {type: pattern, description: 订车单号, pattern: 'RN\d{7}'}
  车款:
    type: text
    description: 车型版本
    examples: [长续航后驱版, 汉EV荣耀版, L6 Max, 极氪001, 银河E5, 问界M7五座, 深蓝S07, 零跑C11增程]
  原定颜色:
    type: choice
    description: 下订时选的车漆
    values:
      白色: []
      黑色: []
      灰色: []
      蓝色: []
      绿色: []
  改后颜色:
    type: choice
    description: 要改成的车漆
    values:
      白色: []
      黑色: []
      灰色: []
      蓝色: []
      绿色: []
  选装:
    type: choice
    description: 选装项目
    values:
      电动踏板: []
      拖车钩: []
      空气悬架: []
      车载冰箱: []
      大轮毂: []
    many: true
  下订日: {type: date, description: 下订的日期, prefer: past}
  交付日: {type: date, description: 提车日期}
  交付中心:
    type: text
    description: 提车地点
    examples: [亦庄交付中心, 嘉定安亭店, 萧山交付中心, 番禺体验店, 龙泉驿中心, 光谷交付店, 江宁汽车园, 浑南门店]
  定金: {type: money, description: 已交定金}
  车主:
    type: text
    description: 上牌的车主
    examples: [郁达明, 卜凡, 靳雪, 南宫煜, 栾海峰, 屈楚楚, 桂子豪, 吉娜]
