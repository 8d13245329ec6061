name: dian_xiyiji
description: 洗衣机烘干机电商客服
language: zh
intents:
  物流查询:
    description: 查大件物流
    examples: [洗衣机到哪了, 怎么还不送, 查下配送, 出库了吗]
    required: [订单尾号]
    optional: [机器, 付款日期]
  改约配送:
    description: 改送货时间或地点
    examples: [改个时间送, 换地址, 晚点送, 那天没人]
    required: [配送日期]
    optional: [最早时间, 最晚时间, 配送地址, 加购服务]
  退换:
    description: 退货或换货
    examples: [外壳磕了, 噪音大想退, 换个大容量, 我要退货]
    required: [订单尾号, 处理方式]
    optional: [机器, 付款日期, 现有公斤数, 目标公斤数]
  新购:
    description: 购买新机器
    examples: [想买洗衣机, 再配个烘干机, 推荐一台, 下单]
    required: [机器]
    optional: [目标公斤数, 加购服务, 配送地址]
entities:
  订单尾号: {type: pattern, pattern: '\d{6}', description: 订单号后六位}
  机器: {type: text, description: 哪台机器, examples: [滚筒洗衣机, 热泵烘干机, 洗烘一体机, 迷你内衣洗衣机, 波轮洗衣机, 超薄嵌入款, 壁挂婴儿洗衣机, 双缸半自动]}
  付款日期: {type: date, prefer: past, description: 下单付款的日期}
  配送日期: {type: date, description: 送货日期}
  最早时间: {type: time, description: 几点以后能收货}
  最晚时间: {type: time, description: 几点之前必须送到}
  配送地址: {type: text, description: 送到哪里, examples: [华润二十四城8栋, 槐荫区经十路280号, 钢厂生活区31号楼, 招商雍景湾2期, 城关区雁滩路77号, 柳岸晓风6幢, 小河村东头, 时代天骄3座1604]}
  现有公斤数: {type: number, description: 已买机器的容量}
  目标公斤数: {type: number, description: 想要的容量}
  处理方式: {type: choice, description: 顾客选的售后方案, values: {退货: [退掉], 换货: [换一台], 补偿: [赔钱]}}
  加购服务: {type: choice, many: true, description: 加购的服务, values: {叠放安装: [叠放], 旧机搬走: [], 延保: [], 换水龙头: []}}
