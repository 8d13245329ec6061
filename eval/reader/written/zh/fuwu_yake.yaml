name: fuwu_yake
description: 口腔诊所预约、改期和费用核对
language: zh
intents:
  预约看牙: {description: 预约就诊, examples: [想约个洗牙, 牙疼挂个号, 约医生看牙, 给孩子约一下], required: [项目, 就诊日期], optional: [就诊时刻, 医生, 患者, 手机]}
  改约: {description: 修改已有预约的时间, examples: [预约改一下, 那天去不了了, 换个时间, 往后推一推], required: [就诊日期], optional: [就诊时刻, 患者]}
  核对费用: {description: 查询已交和未交的费用, examples: [我还欠多少, 账单不对, 查下交了多少钱, 尾款是多少], required: [患者], optional: [已交金额, 待交金额, 上次就诊]}
entities:
  项目: {type: choice, many: true, description: 这次要做的项目, values: {洗牙: [洁牙], 补牙: [], 拔牙: [拔智齿], 拍片: [], 涂氟: [], 美白: []}}
  就诊日期: {type: date, description: 想约的日期}
  上次就诊: {type: date, prefer: past, description: 上一次来诊所的日期}
  就诊时刻: {type: time, description: 想约几点}
  医生: {type: text, description: 指定的医生, examples: [王医生, 刘主任, 陈静, 赵大夫, 孙浩然, 郭医生, 夏主任, 梁医生]}
  患者: {type: text, description: 看牙的人的姓名, examples: [许诺, 田小禾, 诸葛明, 潘美玲, 董一鸣, 姜楠, 魏国强, 叶思琪]}
  手机: {type: phone, description: 接收提醒的号码}
  已交金额: {type: money, description: 已经付过的钱}
  待交金额: {type: money, description: 还没付的钱}
