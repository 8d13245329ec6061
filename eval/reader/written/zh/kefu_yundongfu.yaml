name: kefu_yundongfu
description: 球衣队服定制
language: zh
intents:
  定制:
    description: 定制队服
    examples: [做队服, 订一批球衣, 印号码, 定制班服]
    required: [款式, 件数]
    optional: [印制内容, 交货日]
  补单:
    description: 追加件数
    examples: [再补几件, 来了新队员, 加单, 追加]
    required: [原单号, 追加件数]
    optional: []
  印错:
    description: 印错返工
    examples: [名字印错了, 号码不对, 印反了, 要重做]
    required: [原单号]
    optional: [印成的名字, 正确的名字]
entities:
  款式:
    type: text
    description: 服装款式
    examples: [速干篮球服, 足球短袖套装, 圆领文化衫, 羽毛球POLO, 连帽卫衣, 骑行服, 棒球夹克, 马拉松背心]
  件数: {type: integer, description: 首单件数}
  追加件数: {type: integer, description: 补做的件数}
  印制内容:
    type: choice
    description: 要印的内容
    values:
      号码: []
      姓名: []
      队徽: []
      赞助商: []
    many: true
  交货日: {type: date, description: 交货日期}
  原单号: {type: pattern, description: 原订单号, pattern: 'DZ\d{4}'}
  印成的名字:
    type: text
    description: 衣服上被印错成的名字
    examples: [张伟, 李佳, 王皓, 陈晨, 刘洋, ZHANG Y, 赵鹏, 孙明]
  正确的名字:
    type: text
    description: 本该印的名字
    examples: [张玮, 李嘉, 王浩, 陈辰, 刘扬, ZHANG YI, 赵朋, 孙铭]
  单件价: {type: money, description: 每件价格}
