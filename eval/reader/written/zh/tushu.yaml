name: tushu
description: 网上书店购书、预订和退换
language: zh
intents:
  购书:
    description: 买书
    examples: [有这本书吗, 我要买书, 订几本教材, 想找一本小说]
    required: [书名]
    optional: [作者, 册数, 装帧, 收件人, 收件地址, 礼品包装]
  换书:
    description: 收到的书不对或有瑕疵
    examples: [书发错了, 缺页, 印刷有问题, 封面破了换一本]
    required: [单号, 书名]
    optional: [错发书名, 瑕疵, 到货日期]
entities:
  书名:
    type: text
    description: 顾客要的书
    examples: [活着, 三体, 百年孤独, 小王子, 明朝那些事儿, Python编程从入门到实践, 红楼梦, 我们仨, 被讨厌的勇气, 五年高考三年模拟, 新华字典, 额尔古纳河右岸]
  错发书名:
    type: text
    description: 错寄来的书
    examples: [围城, 平凡的世界, 人类简史, 白夜行, 西游记, 高等数学上册, 窗边的小豆豆, 万历十五年, 边城, 置身事内, 追风筝的人, 唐诗三百首]
  作者:
    type: text
    description: 作者
    examples: [余华, 刘慈欣, 东野圭吾, 莫言, 汪曾祺, 村上春树, 杨绛, 鲁迅, 毛姆, 迟子建, J.K.罗琳, 马伯庸]
  册数: {type: integer, description: 买几本, min: 1, max: 500}
  装帧:
    type: choice
    description: 版本
    values: [平装, 精装, 签名本, 电子书]
  收件人:
    type: text
    description: 收书的人
    examples: [李老师, 王思齐, 张明, 陈同学, 刘畅, 赵主任, 何雨, 高飞, 林夕, 苏小妹, 杜若, 姜文静]
  收件地址:
    type: text
    description: 寄到哪
    examples: [一中高二3班, 复旦大学南区, 文化路56号, 县图书馆, 清水河镇中心小学, 学林雅苑8栋, 中关村南大街5号, 鼓楼区汉口路22号, 新华小区, 创意园D座, 天山路600弄, 凤凰古城虹桥路]
  礼品包装: {type: boolean, description: 是否要礼品包装}
  单号: {type: pattern, description: 订单号, pattern: 'B\d{8}'}
  瑕疵:
    type: choice
    description: 书的毛病
    values: [缺页, 破损, 印刷模糊, 倒装]
  到货日期: {type: date, description: 哪天收到的, prefer: past}
