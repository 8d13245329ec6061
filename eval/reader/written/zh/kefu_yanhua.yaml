name: kefu_yanhua
description: 节庆礼品与喜糖店
language: zh
intents:
  订喜糖:
    description: 订喜糖伴手礼
    examples: [订喜糖, 做伴手礼, 满月礼盒, 要两百份]
    required: [盒型, 份数]
    optional: [内容物, 交付日]
  改刻字:
    description: 修改定制文字
    examples: [名字改一下, 卡片写错了, 改新人名字, 改贴纸]
    required: [订单]
    optional: [新郎, 新娘]
  退多余:
    description: 退多出来的
    examples: [多的能退吗, 剩了一些, 退一部分, 没发完]
    required: [退回份数]
    optional: []
entities:
  盒型:
    type: text
    description: 礼盒款式
    examples: [红色铁盒, 香槟金纸盒, 丝绒抽绳袋, 木质手提盒, 中式囍字盒, 亚克力透明盒, 藤编小篮, 皮质手拎包]
  份数: {type: integer, description: 订购份数}
  退回份数: {type: integer, description: 退回的份数}
  内容物:
    type: choice
    description: 盒里装的东西
    values:
      巧克力: []
      奶糖: []
      喜饼: []
      蜂蜜: []
      茶包: []
      毛巾: []
    many: true
  新郎:
    type: text
    description: 新郎姓名
    examples: [程远, 韩东君, 皇甫嵩, 李慕白, Jason Liu, 郭子睿, 边策, 阿布都]
  新娘:
    type: text
    description: 新娘姓名
    examples: [苏晚, 赵婉仪, 林语嫣, 金秀雅, Emma Zhou, 方糖, 聂小倩, 热依拉]
  交付日: {type: date, description: 交货日期}
  每份价: {type: money, description: 每份价格}
  订单: {type: pattern, description: 订单号, pattern: 'XT\d{5}'}
