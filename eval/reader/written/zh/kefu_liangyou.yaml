name: kefu_liangyou
description: 粮油米面配送
language: zh
intents:
  叫货:
    description: 订米面油
    examples: [送袋米, 要两桶油, 订面粉, 食堂补货]
    required: [货品, 数量]
    optional: [送货时间, 送货日]
  退临期:
    description: 退临期或问题货
    examples: [快过期了, 米生虫, 油漏了, 要退货]
    required: [货品]
    optional: [生产日期, 退货数]
  月结:
    description: 月结对账
    examples: [月结, 对账单, 结上个月的账, 发下账单]
    required: [店名]
    optional: [账单额, 对账邮箱]
entities:
  货品:
    type: text
    description: 货品
    examples: [五常大米, 高筋面粉, 非转基因大豆油, 东北珍珠米, 压榨花生油, 玉米淀粉, 泰国香米, 菜籽油]
  数量: {type: integer, description: 订货的袋数或桶数}
  退货数: {type: integer, description: 要退的袋数或桶数}
  送货日: {type: date, description: 送货日期}
  送货时间: {type: time, description: 送货时间}
  生产日期: {type: date, description: 包装上的生产日期, prefer: past}
  店名:
    type: text
    description: 订货的店或单位
    examples: [老马拉面, 阿婆煲仔饭, 三中食堂, 川味小厨, 好再来快餐, 晨光幼儿园, 福记包子铺, 湘遇土菜馆]
  账单额: {type: money, description: 对账金额}
  对账邮箱: {type: email, description: 收对账单的邮箱}
