name: qixiu
description: 汽车保养与道路救援
language: zh
intents:
  约保养:
    description: 预约到店保养
    examples: [车该保养了, 约个小保养, 换机油, 做首保]
    required: [车型, 门店, 到店日期]
    optional: [保养项目, 到店时间, 里程, 代步车]
  叫救援:
    description: 车在路上动不了
    examples: [车打不着了, 爆胎了, 需要拖车, 抛锚在路上]
    required: [故障, 所在位置]
    optional: [拖往, 车型, 电话]
entities:
  车型:
    type: text
    description: 车的型号
    examples: [日产轩逸, 宝马325, 比亚迪宋PLUS, 大众途观L, 雅阁, 五菱缤果, 蔚来ES6, 奔驰C260, 传祺M8, 马自达3, 坦克300, 卡罗拉]
  门店:
    type: text
    description: 去哪家店
    examples: [城北4S店, 汽车城店, 机场路店, 花园路旗舰店, 南三环店, 经开服务中心, 龙岗店, 金港店, 大学路快修站, 河西店, 万象城养车, 总店]
  到店日期: {type: date, description: 哪天到店}
  到店时间: {type: time, description: 几点到}
  里程: {type: integer, description: 行驶里程，公里, min: 0, max: 999999}
  保养项目:
    type: choice
    description: 要做的项目
    many: true
    values: [换机油, 空调滤芯, 刹车片, 四轮定位, 换轮胎, 火花塞]
  代步车: {type: boolean, description: 是否需要代步车}
  故障:
    type: choice
    description: 车怎么了
    values:
      电瓶亏电: [没电]
      爆胎: []
      没油: []
      陷车: []
      发动机故障: []
  所在位置:
    type: text
    description: 车现在在哪
    examples: [绕城高速K32, 沃尔玛地库负二层, 青城后山停车场, 人民西路加油站旁, 跨海大桥中段, 阳澄湖服务区, 北环立交下, 国道107李家村路口, 公司楼下, 体育场南门, 草原天路, 滨海大道辅路]
  拖往:
    type: text
    description: 把车拖到哪
    examples: [最近的修理厂, 老张汽修, 广本4S店, 途虎养车建设路店, 我家小区, 汽配城, 小拇指快修, 特斯拉服务中心, 县城, 东风日产专营店, 顺达汽修厂, 米其林驰加]
  电话: {type: phone, description: 车主电话}
