name: kefu_chahu
description: 乐器配件与唱片店
language: zh
intents:
  预订唱片:
    description: 订唱片
    examples: [订张黑胶, 想买CD, 预订专辑, 帮我留一张]
    required: [专辑]
    optional: [介质, 张数, 取货日]
  品相问题:
    description: 品相售后
    examples: [唱片翘了, 跳针, 封套折角, 有划痕]
    required: [专辑]
    optional: [标注品相, 实际品相, 收到日]
  回收:
    description: 回收旧唱片
    examples: [收唱片吗, 想出一批碟, 卖黑胶, 回收CD]
    required: [出售张数]
    optional: [回收价]
entities:
  专辑:
    type: text
    description: 专辑名称
    examples: [范特西, 月之暗面, Abbey Road, 寓言, 黑梦, Kind of Blue, 淡淡幽情, 生如夏花]
  介质:
    type: choice
    description: 载体
    values:
      黑胶: []
      CD: []
      磁带: []
  张数: {type: integer, description: 要买几张}
  出售张数: {type: integer, description: 要卖给店里几张}
  标注品相:
    type: choice
    description: 页面标的品相
    values:
      全新: []
      九成新: []
      八成新: []
      有瑕疵: []
  实际品相:
    type: choice
    description: 顾客认为的实际品相
    values:
      全新: []
      九成新: []
      八成新: []
      有瑕疵: []
  收到日: {type: date, description: 收到的日期, prefer: past}
  取货日: {type: date, description: 到店的日期}
  回收价: {type: money, description: 回收总价}
