name: kefu_kouqiang
description: 口腔诊所前台
language: zh
intents:
  预约:
    description: 预约看牙
    examples: [约个洗牙, 牙疼想看看, 挂个号, 想拔智齿]
    required: [项目, 就诊日]
    optional: [医生, 就诊时间, 患者]
  改约:
    description: 改预约时间
    examples: [改个时间, 那天来不了, 往后挪挪, 换一天]
    required: [就诊日]
    optional: [原预约日]
  退费:
    description: 退预付款
    examples: [退费, 卡里的钱退了, 不做了退钱, 退定金]
    required: [退费额]
    optional: [已付额]
entities:
  患者:
    type: text
    description: 就诊人姓名
    examples: [许文静, 罗浩, 夏侯杰, 金美善, 潘乐乐, Daniel Park, 曹秀英, 丁一]
  医生:
    type: text
    description: 指定的医生
    examples: [王主任, 李晓医生, 陈博士, 周医生, 小杨大夫, 韩雪梅医生, 赵院长, 孟医生]
  项目:
    type: choice
    description: 要做的项目
    values:
      洗牙: []
      补牙: []
      拔牙: []
      拍片: []
      涂氟: []
    many: true
  原预约日: {type: date, description: 原来约好的日期}
  就诊日: {type: date, description: 想来就诊的日期}
  就诊时间: {type: time, description: 就诊钟点}
  上次就诊: {type: date, description: 上一次来的日期, prefer: past}
  已付额: {type: money, description: 已经预付的钱}
  退费额: {type: money, description: 要退的钱}
