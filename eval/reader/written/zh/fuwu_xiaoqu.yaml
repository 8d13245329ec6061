name: fuwu_xiaoqu
description: 小区物业缴费、访客登记和装修申请
language: zh
intents:
  缴费: {description: 缴纳物业相关费用, examples: [交物业费, 我要缴停车费, 还欠多少, 把水费交了], required: [本户房号, 费用项目], optional: [缴纳月数]}
  访客登记: {description: 给来访的人登记, examples: [有朋友要来, 登记个访客, 让我亲戚进一下, 报备来访车辆], required: [访客姓名, 来访日期], optional: [本户房号, 来访人数, 是否开车]}
  噪音投诉: {description: 投诉邻居扰民, examples: [楼上太吵了, 邻居半夜唱歌, 狗一直叫, 有人扰民], required: [被投诉房号], optional: [本户房号, 发生日期]}
  装修申请: {description: 申请装修施工, examples: [我家要装修, 办施工证, 申请开工, 装修要报备吗], required: [本户房号, 开工日, 完工日]}
entities:
  本户房号: {type: text, description: 业主自己的房号, examples: [3栋502, 12号楼1单元801, A座1903, 7幢204, 二期6栋1101, 9-2-603, 西区5号楼302, 18栋101]}
  被投诉房号: {type: text, description: 被投诉那家的房号, examples: [3栋602, 8号楼903, B座2004, 11幢305, 4-1-702, 东区2号楼401, 15栋1202, 6栋103]}
  费用项目: {type: choice, many: true, description: 要交的费用, values: {物业费: [], 停车费: [车位费], 水费: [], 取暖费: [暖气费], 垃圾清运费: []}}
  缴纳月数: {type: integer, min: 1, max: 36, description: 交几个月}
  访客姓名: {type: text, description: 来访者的姓名, examples: [常乐, 包文静, 皇甫军, 严小龙, 汤阿姨, 雷鸣, 涂丽萍, 华晨]}
  来访日期: {type: date, description: 访客哪天来}
  来访人数: {type: integer, min: 1, max: 30, description: 来几个人}
  是否开车: {type: boolean, description: 访客是否开车进小区}
  发生日期: {type: date, prefer: past, description: 扰民发生在哪天}
  开工日: {type: date, description: 装修开始日期}
  完工日: {type: date, description: 装修结束日期}
