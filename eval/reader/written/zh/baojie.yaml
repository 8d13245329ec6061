name: baojie
description: 家政保洁预约
language: zh
intents:
  约保洁:
    description: 预约上门保洁
    examples: [找个阿姨打扫, 约保洁, 家里太乱了, 过年前搞个卫生]
    required: [服务类型, 服务地址, 日期]
    optional: [开始时间, 时长, 面积, 阿姨, 附加项, 自带工具]
  投诉:
    description: 对上次服务不满
    examples: [没打扫干净, 阿姨迟到, 东西被弄坏了, 我要投诉保洁]
    required: [阿姨]
    optional: [上次服务日期, 索赔金额]
entities:
  服务类型:
    type: choice
    description: 保洁种类
    values:
      日常保洁: []
      深度保洁: [大扫除]
      开荒保洁: []
      收纳整理: []
  服务地址:
    type: text
    description: 上门地址
    examples: [仁恒河滨城9号楼, 和平里七区, 蓝色港湾公寓1806, 鼓楼西大街41号, 中粮祥云, 四季花城紫薇苑, 金沙洲保利西海岸, 龙泉驿东山国际, 田林十二村, 奥园广场3座, 南开区风荷园, 半山别墅17号]
  日期: {type: date, description: 哪天上门}
  开始时间: {type: time, description: 几点开始}
  时长: {type: number, description: 做几个小时}
  面积: {type: integer, description: 房屋面积，平方米, min: 10, max: 900}
  阿姨:
    type: text
    description: 保洁员
    examples: [王阿姨, 李姐, 张师傅, 刘春花, 小陈, 赵大姐, 孙桂兰, 阿珍, 周姨, 何秀英, 马姐, 小邓]
  附加项:
    type: choice
    description: 额外项目
    many: true
    values:
      擦玻璃: [擦窗]
      洗油烟机: []
      除螨: []
      洗冰箱: []
      地板打蜡: []
  自带工具: {type: boolean, description: 保洁员是否自带工具}
  上次服务日期: {type: date, description: 出问题的那次服务是哪天, prefer: past}
  索赔金额: {type: money, description: 要求赔偿的钱}
