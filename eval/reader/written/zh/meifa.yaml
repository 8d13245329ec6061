name: meifa
description: 美发美甲店预约和会员卡
language: zh
intents:
  预约:
    description: 约做头发或指甲
    examples: [想剪个头, 约个美甲, 今天能烫头吗, 染发要预约吗]
    required: [服务, 日期, 时间]
    optional: [技师, 发色, 人数, 分店]
  充卡:
    description: 给会员卡充值
    examples: [办张卡, 卡里没钱了, 续一下卡, 充值有活动吗]
    required: [会员卡号, 充值额]
    optional: []
entities:
  服务:
    type: choice
    description: 要做的服务
    many: true
    values: [剪发, 烫发, 染发, 护理, 美甲, 接睫毛]
  技师:
    type: text
    description: 指定的发型师或美甲师
    examples: [Tony, 阿杰, 小美, Kevin总监, 8号, 娜娜, 店长, 阿伟, Cici, 大鹏, 木子, 安迪]
  发色:
    type: text
    description: 想染的颜色
    examples: [黑茶色, 亚麻棕, 酒红, 雾霾蓝, 奶茶灰棕, 自然黑, 脏橘, 栗色, 蓝黑, 玫瑰金, 冷棕, 白金色]
  日期: {type: date, description: 哪天来}
  时间: {type: time, description: 几点来}
  人数: {type: integer, description: 几个人, min: 1, max: 8}
  分店:
    type: text
    description: 哪家分店
    examples: [来福士店, 大学城店, 老街店, 万科里店, 合生汇店, 一号店, 湖滨店, 宝龙店, 新天地店, 东门店, 地铁口那家, 凯德店]
  会员卡号: {type: pattern, description: 会员卡号, pattern: 'V\d{5}'}
  充值额: {type: money, description: 充多少}
