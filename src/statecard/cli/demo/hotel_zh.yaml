name: 酒店
description: 连锁酒店的客房预订
language: zh
timezone: Asia/Shanghai
intents:
  预订房间:
    description: 预订客房
    examples:
      - 我想在[杭州](城市)订个房间
      - 有没有[大床房](房型)，住[三](晚数)晚
      - 我们[周五](入住日期)入住，帮忙订一下
      - 订一间[两](人数)个人住的房
      - 想找个酒店住
    required: [城市, 入住日期, 晚数, 房型]
    optional: [人数, 手机号]
  查询预订:
    description: 查询已有的预订
    examples: ["订单[H-10442](订单号)现在什么状态", 我的预订确认了吗, 帮我查一下订单, 我那单一共多少钱]
    required: [订单号]
  取消预订:
    description: 取消已有的预订
    examples: ["取消订单[H-55810](订单号)", 去不了了，帮我退掉, 房间不要了, 我要取消预订]
    required: [订单号]
entities:
  城市: {type: choice, values: [成都, 杭州, 西安, 厦门], description: 酒店所在的城市}
  入住日期: {type: date, description: 入住的日期}
  晚数: {type: integer, min: 1, max: 30, description: 住几晚}
  人数: {type: integer, min: 1, max: 8, description: 入住的人数}
  房型: {type: choice, values: [大床房, 双床房, 家庭房, 套房], description: 房间的类型}
  订单号: {type: pattern, pattern: 'H-\d{5}', description: 预订的订单号}
  手机号: {type: phone, scope: user, sensitive: true, description: 客人的手机号}
records:
  订单: {key: booking_id, keep: [status, total]}
tools:
  get_booking: {cache: 5m}
  create_booking: {effect: write}
  cancel_booking: {effect: write}
