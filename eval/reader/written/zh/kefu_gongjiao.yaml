name: kefu_gongjiao
description: 公交地铁一卡通客服
language: zh
intents:
  退卡:
    description: 退卡退余额
    examples: [退卡, 退余额, 不用了退掉, 退押金]
    required: [卡号]
    optional: [余额, 网点]
  乘车扣费:
    description: 乘车扣费异常
    examples: [多扣钱了, 出站没刷上, 扣了全程, 重复扣费]
    required: [进站, 出站]
    optional: [乘车日, 实扣, 应扣]
  办优惠卡:
    description: 办理优惠卡
    examples: [办老年卡, 学生卡怎么办, 办爱心卡, 申请优惠卡]
    required: [持卡人, 卡类]
    optional: [网点, 领卡日]
entities:
  卡号: {type: pattern, description: 交通卡号, pattern: '\d{10}'}
  进站:
    type: text
    description: 进站的车站
    examples: [人民广场, 西二旗, 体育西路, 火车北站, 钟楼, 光谷广场, 市民中心, 新街口]
  出站:
    type: text
    description: 出站的车站
    examples: [徐家汇, 国贸, 广州南站, 天府三街, 小寨, 汉口北, 会展中心, 奥体东]
  乘车日: {type: date, description: 乘车日期, prefer: past}
  实扣: {type: money, description: 实际被扣的钱}
  应扣: {type: money, description: 本该扣的钱}
  余额: {type: money, description: 卡内余额}
  持卡人:
    type: text
    description: 持卡人姓名
    examples: [朱桂英, 王小虎, 钱学礼, 冯佳怡, 马哈木提, 邓秀兰, 石一鸣, 孙福生]
  卡类:
    type: choice
    description: 优惠卡类型
    values:
      老年卡: []
      学生卡: []
      爱心卡: []
  网点:
    type: text
    description: 办理网点
    examples: [客服中心总部, 东站服务点, 文化宫网点, 南门枢纽, 政务大厅12号窗, 大学城站, 北广场, 滨河路营业厅]
  领卡日: {type: date, description: 领卡或办理日期}
