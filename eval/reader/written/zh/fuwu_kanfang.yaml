name: fuwu_kanfang
description: 长租公寓的看房、续租和退租
language: zh
intents:
  约看房: {description: 找房并预约看房, examples: [想看看房, 有两居室吗, 约个时间看房, 想换套大的], required: [区域, 看房日], optional: [卧室数, 卫生间数, 期望租金, 配套]}
  续租: {description: 续签租约, examples: [我要续租, 再签一年, 合同快到期想续, 续约能便宜吗], required: [续租月数], optional: [现租金, 期望租金]}
  退租: {description: 办理退租, examples: [我要退租, 不住了, 准备搬走, 办退房], required: [搬出日], optional: [现租金]}
entities:
  区域: {type: text, description: 想住的地段, examples: [回龙观, 张江, 光谷, 南山科技园, 滨江, 大学城, 五道口, 珠江新城]}
  卧室数: {type: integer, min: 1, max: 6, description: 要几间卧室}
  卫生间数: {type: integer, min: 1, max: 4, description: 要几个卫生间}
  现租金: {type: money, description: 现在的月租}
  期望租金: {type: money, description: 愿意付的月租}
  看房日: {type: date, description: 哪天看房}
  搬出日: {type: date, description: 哪天搬走}
  续租月数: {type: integer, min: 1, max: 36, description: 续几个月}
  配套: {type: choice, many: true, description: 房子必须有的条件, values: [电梯, 阳台, 车位, 燃气, 暖气]}
