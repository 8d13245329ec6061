name: kefu_gentuan
description: 旅行社跟团游客服
language: zh
intents:
  signUp:
    description: 报名跟团
    examples: [想报个团, 有去云南的团吗, 我要报名, 春节出游]
    required: [route, departDate]
    optional: [adults, kids]
  reschedule:
    description: 改团期
    examples: [改出发日期, 换个团期, 推迟出发, 那天走不了]
    required: [departDate]
    optional: [bookingCode]
  cancelTour:
    description: 退团
    examples: [退团, 去不了了, 取消行程, 退团费]
    required: [bookingCode]
    optional: [refundDue]
entities:
  route:
    type: text
    description: 旅游线路
    examples: [昆大丽六日游, 哈尔滨雪乡线, 桂林阳朔四日, 北疆环线, 三亚五天四晚, 西安兵马俑线, 新马泰, 九寨沟纯玩团]
  departDate: {type: date, description: 出发日期}
  signedDate: {type: date, description: 报名付款的日期, prefer: past}
  adults: {type: integer, description: 成人人数}
  kids: {type: integer, description: 儿童人数}
  departCity:
    type: text
    description: 从哪个城市出发
    examples: [北京, 郑州, 武汉, 南宁, 石家庄, 青岛, 兰州, 温州]
  bookingCode: {type: pattern, description: 报名单号, pattern: 'T\d{6}'}
  refundDue: {type: money, description: 退款金额}
  singleRoom: {type: boolean, description: 是否要单人间}
