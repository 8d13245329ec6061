name: chongwu
description: 宠物店洗护、寄养和疫苗
language: zh
intents:
  洗护:
    description: 预约洗澡美容
    examples: [给狗洗个澡, 猫要剃毛, 约个美容, 毛孩子该洗了]
    required: [宠物名, 日期]
    optional: [品种, 体重, 项目, 时间, 接送]
  寄养:
    description: 把宠物寄养几天
    examples: [出差没人喂猫, 能寄养吗, 过年放你们那, 帮忙带几天狗]
    required: [宠物名, 送来日期, 接走日期]
    optional: [品种, 体重, 已绝育, 口粮]
entities:
  宠物名:
    type: text
    description: 宠物的名字
    examples: [豆豆, 旺财, 咪咪, Lucky, 奶茶, 布丁, 大黄, 年糕, 可乐, 煤球, 十一, Momo]
  品种:
    type: text
    description: 品种
    examples: [金毛, 泰迪, 英短蓝猫, 柯基, 布偶, 哈士奇, 橘猫, 比熊, 柴犬, 边牧, 中华田园犬, 垂耳兔]
  体重: {type: number, description: 体重，公斤}
  项目:
    type: choice
    description: 洗护项目
    many: true
    values:
      洗澡: []
      修毛: [造型]
      剪指甲: []
      驱虫: []
      刷牙: [洁牙]
  日期: {type: date, description: 洗护的日子}
  时间: {type: time, description: 洗护的时间}
  接送: {type: boolean, description: 是否要店里接送}
  送来日期: {type: date, description: 寄养开始}
  接走日期: {type: date, description: 寄养结束}
  已绝育: {type: boolean, description: 是否绝育了}
  口粮:
    type: text
    description: 吃什么粮
    examples: [皇家幼犬粮, 渴望, 自制鸡胸肉, 伯纳天纯, 网易严选猫粮, 冻干, 处方粮, 麦富迪, 主食罐头, 爱肯拿鸭肉梨, 提摩西草, 店里的粮]
