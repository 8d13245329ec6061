name: jijian
description: 快递寄件和查件
language: zh
intents:
  寄快递:
    description: 预约取件寄东西
    examples: [我要寄个快递, 能上门收件吗, 寄点东西回老家, 下个单寄件]
    required: [寄件地址, 收件地址, 收件人]
    optional: [物品, 重量, 取件日期, 取件时间, 保价, 收件电话]
  查件:
    description: 查包裹到哪了
    examples: [我的快递到哪了, 物流不更新, 查个单号, 包裹怎么还没到]
    required: [运单号]
    optional: []
  改地址:
    description: 修改在途包裹的收件信息
    examples: [地址填错了, 能改派吗, 换个地方收, 改一下收件人]
    required: [运单号, 收件地址]
    optional: [收件人, 收件电话]
entities:
  运单号: {type: pattern, description: 快递单号, pattern: '[A-Z]{2}\d{9}'}
  寄件地址:
    type: text
    description: 从哪里寄出
    examples: [朝阳区望京西园四区410楼, 深圳南山科技园B栋, 杭州文三路259号, 武大梅园宿舍, 锦绣花园3栋2单元501, 成都高新区天府三街, 苏州, 浦东张江路88弄6号, 万达写字楼A座18层, 义乌国际商贸城二区, 东莞长安镇, 幸福里小区北门]
  收件地址:
    type: text
    description: 寄到哪里
    examples: [河南省周口市太康县王集乡, 广州天河区体育西路103号, 西安, 哈尔滨南岗区学府路74号, 碧桂园凤凰城12-1-302, 重庆渝北龙湖天街, 厦门软件园二期, 乌鲁木齐, 南京鼓楼医院门诊楼, 昆明市五华区翠湖北路2号, 青岛崂山, 绿地世纪城7号楼]
  收件人:
    type: text
    description: 收件人姓名
    examples: [王秀兰, 李强, 欧阳雪, 陈先生, 张老师, 刘一鸣, 赵小姐, 马建军, Lily, 周子涵, 黄丽萍, 老孙]
  收件电话: {type: phone, description: 收件人的电话}
  物品:
    type: text
    description: 寄的东西
    examples: [文件, 两箱苹果, 笔记本电脑, 旧衣服, 腊肉, 茶叶, 吉他, 毕业证, 化妆品, 儿童自行车, 一床被子, 陶瓷花瓶]
  重量: {type: number, description: 重量，公斤}
  取件日期: {type: date, description: 哪天来取}
  取件时间: {type: time, description: 几点来取}
  保价: {type: boolean, description: 是否保价}
