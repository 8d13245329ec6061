name: travel_zh
description: 旅行社的机票和酒店预订
language: zh
timezone: Asia/Shanghai

intents:
  订机票:
    description: 查找并预订机票
    examples:
      - 帮我订[周五](出发日期)从[北京](出发地)到[成都](目的地)的机票
      - 要[两](乘机人数)张去[东京](目的地)的[商务舱](舱位)
      - 看看[下周一](出发日期)飞[厦门](目的地)的航班
      - 从[上海](出发地)走，[6月9号](返程日期)飞回来
      - 有没有[一千块](预算)以内的[直飞](直飞)
      - 我想买张飞机票
    required: [出发地, 目的地, 出发日期]
    optional: [返程日期, 出发时间, 乘机人数, 舱位, 直飞, 座位, 预算, 会员号]
  订酒店:
    description: 查找并预订酒店
    examples:
      - 想在[西安](城市)订个酒店，住[三](晚数)晚
      - 订一间[湖滨饭店](酒店)，[5月4号](入住日期)入住
      - 找个带[早餐](设施)和[停车场](设施)的住处
      - 我们[两](入住人数)个人住，有什么宾馆推荐
      - 请问[明天](入住日期)还有空房吗
      - 到了那边还得找个地方住
    required: [城市, 入住日期, 晚数]
    optional: [酒店, 入住人数, 设施, 预算, 会员号]
  查询预订:
    description: 查询已有的预订或航班动态
    examples:
      - 查一下预订[TR482913](预订号)
      - 航班[CA1831](航班号)准点吗
      - 我的票出了没有
      - 我那趟飞机几点起飞
      - 看一下我的行程单
      - 查查我的航班有没有延误
      - 我的票能托运多少行李
    optional: [预订号, 航班号]
  改签:
    description: 更改已有的预订
    examples:
      - 我要改签到[周日](出发日期)
      - 把[TR105577](预订号)改成晚一点的航班
      - 酒店能续住到[五](晚数)晚吗
      - 帮我把座位换成[靠过道](座位)的
      - 行程有变，机票得改签
      - 能换到别的日期飞吗
      - 我的票想升到[商务舱](舱位)
    required: [预订号]
    optional: [出发日期, 返程日期, 出发时间, 舱位, 座位, 入住日期, 晚数]
  退订:
    description: 取消预订并退款
    examples:
      - 把[TR730044](预订号)这张机票退了
      - 去不了了，帮我退票
      - 酒店不住了，取消预订吧
      - 退票手续费是多少
      - 这趟航班不坐了，机票退了吧
      - 出差取消了，订好的房间和机票都退订
    required: [预订号]
    event: 退订

entities:
  出发地: {type: text, description: 起飞的城市, examples: [北京, 上海, 乌鲁木齐]}
  目的地: {type: text, description: 飞往的城市, examples: [成都, 东京, 厦门]}
  出发日期: {type: date, description: 去程航班的日期}
  返程日期: {type: date, description: 回程航班的日期}
  出发时间: {type: time, description: 起飞的时间}
  乘机人数: {type: integer, min: 1, max: 9, description: 坐飞机的人数}
  舱位:
    type: choice
    description: 舱位等级
    values: {经济舱: [], 商务舱: [公务舱], 头等舱: []}
  直飞: {type: boolean, description: 是否必须直飞}
  座位:
    type: choice
    scope: user
    description: 喜欢的座位
    values: {靠窗: [窗边], 靠过道: [过道]}
  预算: {type: money, description: 每张机票或每晚最多花的钱}
  城市: {type: text, description: 酒店所在的城市, examples: [西安, 杭州, 三亚]}
  酒店: {type: text, description: 酒店的名称, examples: [湖滨饭店, 云栖客栈, 海景花园酒店]}
  入住日期: {type: date, description: 入住酒店的日期}
  晚数: {type: integer, min: 1, max: 30, description: 住几晚}
  入住人数: {type: integer, min: 1, max: 8, description: 住酒店的人数}
  设施:
    type: choice
    many: true
    description: 酒店要有的设施
    values: {早餐: [早饭, 含早], 停车场: [停车], 泳池: [游泳池], 健身房: [], 接机: []}
  预订号: {type: pattern, pattern: 'TR\d{6}', description: 预订的编号}
  航班号: {type: pattern, pattern: '[A-Z]{2}\d{3,4}', description: 航班的编号}
  会员号: {type: pattern, pattern: 'M\d{8}', scope: user, sensitive: true, description: 会员卡号}

records:
  预订:
    key: booking_ref
    keep: [status, date, total]

tools:
  search_flights: {cache: 2m}
  search_hotels: {cache: 10m}
  get_booking: {cache: 5m}
  create_booking: {effect: write}
  update_booking: {effect: write}
  cancel_booking: {effect: write}
