name: zufang
description: 租房找房、约看和退租
language: zh
intents:
  找房:
    description: 找合适的出租房
    examples: [想租个房, 有没有一室一厅, 找房子, 公司附近有啥房源]
    required: [区域, 月租上限]
    optional: [户型, 整租, 要求, 入住日期]
  约看房:
    description: 预约看某套房
    examples: [想去看看这套, 能看房吗, 约个时间看房, 带我看下]
    required: [小区, 看房日期]
    optional: [看房时间, 手机]
  退租:
    description: 结束租约
    examples: [我要退租, 不住了, 合同到期不续, 押金怎么退]
    required: [房源编号, 退租日期]
    optional: [押金]
entities:
  区域:
    type: text
    description: 想住的片区
    examples: [回龙观, 张江, 西丽, 五道口附近, 天河公园, 滨江, 光谷, 三号线沿线, 河西奥体, 曲江, 观音桥, 大学城]
  小区:
    type: text
    description: 具体小区
    examples: [新龙城, 玉兰香苑, 桃源村, 华清嘉园, 棠德花苑, 春晓园, 保利时代, 莲花北村, 万科金色梦想, 东方曼哈顿, 芳草地, 泊寓]
  月租上限: {type: money, description: 每月最多多少租金}
  户型:
    type: choice
    description: 户型
    values:
      单间: [开间]
      一居: [一室一厅]
      两居: [两室]
      三居: [三室]
  整租: {type: boolean, description: 整租还是合租，整租为是}
  要求:
    type: choice
    description: 必须满足的条件
    many: true
    values: [近地铁, 朝南, 电梯, 可养宠物, 独卫, 民水民电]
  入住日期: {type: date, description: 想哪天搬进去}
  看房日期: {type: date, description: 哪天看房}
  看房时间: {type: time, description: 几点看房}
  手机: {type: phone, description: 联系手机}
  房源编号: {type: pattern, description: 房源编号, pattern: '[A-Z]{2}-\d{5}'}
  退租日期: {type: date, description: 哪天搬走}
  押金: {type: money, description: 交过的押金}
