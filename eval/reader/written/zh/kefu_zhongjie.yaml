name: kefu_zhongjie
description: 房产中介门店
language: zh
intents:
  约看房:
    description: 预约看房
    examples: [想看房, 约个时间看看, 带我看下, 周末看房]
    required: [楼盘, 看房日]
    optional: [看房点钟, 经纪人]
  找房:
    description: 登记购房需求
    examples: [想买房, 找个三居, 有合适的房吗, 帮我留意]
    required: [意向区域]
    optional: [卧室数, 卫生间数, 总价]
  挂牌:
    description: 委托卖房
    examples: [我要卖房, 挂个牌, 房子想出手, 委托出售]
    required: [自有房]
    optional: [挂牌价]
entities:
  楼盘:
    type: text
    description: 想看的小区
    examples: [仁恒河滨城, 华润二十四城, 绿城百合公寓, 万科翡翠公园, 中海寰宇天下, 金地格林, 龙湖香醍, 招商依云]
  自有房:
    type: text
    description: 客户自己要卖的房
    examples: [曙光里12号楼, 南苑新村两居, 翠屏东南3栋, 永安路老公房, 东方花园一期, 电力小区5单元, 安居苑西村, 朝晖七区]
  意向区域:
    type: text
    description: 想买的区域
    examples: [高新区, 城东, 二环内, 滨江, 大学城附近, 南山, 老城区, 地铁三号线沿线]
  卧室数: {type: integer, description: 几个卧室}
  卫生间数: {type: integer, description: 几个卫生间}
  总价: {type: money, description: 买房总预算}
  挂牌价: {type: money, description: 卖房的挂牌价}
  看房日: {type: date, description: 看房日期}
  看房点钟: {type: time, description: 看房时间}
  经纪人:
    type: text
    description: 经纪人
    examples: [小孔, 曹店长, 阿斌, 严丽, 小华, 金经理, 魏东, 陶子]
