name: piaowu
description: 演出和电影票务
language: zh
intents:
  购票:
    description: 买演出或电影票
    examples: [买两张票, 还有票吗, 想看演唱会, 订电影票]
    required: [节目, 日期, 张数]
    optional: [场馆, 场次, 票价, 连座, 取票方式]
  转赠:
    description: 把票转给别人
    examples: [票能转给朋友吗, 我去不了给别人, 改观演人, 转赠门票]
    required: [票号, 受赠人]
    optional: [受赠人手机]
  退票:
    description: 退掉已买的票
    examples: [退票, 演出延期了要退, 买错场次了, 不想看了]
    required: [票号]
    optional: [节目]
entities:
  节目:
    type: text
    description: 演出或电影的名字
    examples: [周杰伦演唱会, 流浪地球3, 茶馆, 德云社相声专场, 只此青绿, 哪吒2, 天鹅湖, 开心麻花, 草莓音乐节, 新年音乐会, 剧院魅影, 脱口秀开放麦]
  场馆:
    type: text
    description: 剧场或影院
    examples: [国家大剧院, 万达影城, 梅赛德斯奔驰中心, 保利剧院, CGV, 鸟巢, 人艺小剧场, 大麦66 Livehouse, 博纳影城, 省体育馆, 琴台音乐厅, 百老汇影城]
  日期: {type: date, description: 哪天看}
  场次: {type: time, description: 开场时间}
  张数: {type: integer, description: 几张, min: 1, max: 20}
  票价: {type: money, description: 每张的价位}
  连座: {type: boolean, description: 是否必须坐在一起}
  取票方式:
    type: choice
    description: 怎么拿票
    values: [电子票, 快递, 现场取票]
  票号: {type: pattern, description: 票号, pattern: 'P\d{9}'}
  受赠人:
    type: text
    description: 接收票的人
    examples: [李想, 王珂, 张小北, 陈曦, 刘洋, 赵雅, 孙萌萌, 周游, 吴迪, 郑爽朗, 冯一, 卫子夫]
  受赠人手机: {type: phone, description: 接收人的手机}
