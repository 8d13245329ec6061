name: kefu_bingxiang
description: 冰箱洗衣机品牌服务
language: zh
intents:
  repair_request:
    description: 报修
    examples: [冰箱不制冷, 洗衣机不脱水, 要报修, 机器漏水]
    required: [appliance]
    optional: [date_bought, date_visit]
  cleaning:
    description: 预约深度清洗
    examples: [清洗洗衣机, 约个清洗, 除菌保养, 拆洗]
    required: [clean_targets]
    optional: [date_visit, time_visit]
  return_machine:
    description: 退机
    examples: [我要退机, 修不好就退, 退货, 不要了拉走]
    required: [appliance]
    optional: [amount_back]
entities:
  appliance:
    type: text
    description: 出问题的电器
    examples: [对开门冰箱, 滚筒洗衣机, 热泵烘干机, 小冰柜, 波轮洗衣机, 洗烘一体机, 法式多门冰箱, 嵌入式洗碗机]
  date_bought: {type: date, description: 购买日期, prefer: past}
  date_last_repair: {type: date, description: 上一次维修的日期, prefer: past}
  date_visit: {type: date, description: 师傅上门日期}
  time_visit: {type: time, description: 上门时间}
  clean_targets:
    type: choice
    description: 要清洗的电器
    values:
      冰箱: []
      洗衣机: []
      油烟机: []
      空调: []
      热水器: []
    many: true
  amount_back: {type: money, description: 退机退款}
  home_addr:
    type: text
    description: 上门地址
    examples: [红星路二段70号, 名门世家4栋, 柳岸晓风11幢, 钢城花园东区, 迎宾大道223号, 学府壹号院, 太阳宫南街8号, 汇景新城E区]
  mobile: {type: phone, description: 联系手机}
