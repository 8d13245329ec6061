name: huiyi
description: 会议室与活动场地预订
language: zh
intents:
  订会议室:
    description: 订一间会议室
    examples: [订个会议室, 下午有空房间吗, 要开个会, 帮我占个房间]
    required: [日期, 开始时间, 结束时间]
    optional: [会议室, 参会人数, 设备, 主题, 茶歇, 预订人]
  改会议:
    description: 修改或挪动已订的会
    examples: [会议改时间, 换个大点的房间, 把会挪一下, 延长半小时]
    required: [主题]
    optional: [日期, 开始时间, 结束时间, 会议室]
entities:
  会议室:
    type: text
    description: 会议室名字
    examples: [泰山, '302', 多功能厅, 银河, A栋大会议室, 小洽谈室, Tokyo, 报告厅, 西湖厅, 董事会议室, 16楼玻璃房, 培训教室]
  日期: {type: date, description: 哪天开会}
  开始时间: {type: time, description: 几点开始}
  结束时间: {type: time, description: 几点结束}
  参会人数: {type: integer, description: 多少人参加, min: 1, max: 500}
  设备:
    type: choice
    description: 需要的设备
    many: true
    values: [投影, 白板, 视频会议, 话筒, 录音]
  主题:
    type: text
    description: 会议主题
    examples: [周例会, 需求评审, 客户拜访, 年终述职, 新人培训, 预算讨论, 供应商谈判, 项目复盘, 校招面试, Q1规划, 安全演练, 股东会]
  茶歇: {type: boolean, description: 是否准备茶点}
  预订人:
    type: text
    description: 以谁的名义订
    examples: [张悦, 市场部小王, 李工, Nancy, 陈秘书, 赵磊, 人事部, 刘博, 孙主管, 周倩, Eric, 吴昊]
