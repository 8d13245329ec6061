name: kefu_baojianpin
description: 营养保健品订阅
language: zh
intents:
  订阅:
    description: 开通定期配送
    examples: [每月给我寄, 开个订阅, 定期购, 想长期吃]
    required: [产品]
    optional: [每期瓶数, 间隔天数]
  暂停:
    description: 暂停或恢复订阅
    examples: [先停一停, 暂停配送, 下期别发, 还没吃完]
    required: [恢复日]
    optional: [暂停日]
  换产品:
    description: 更换订阅的产品
    examples: [换一种, 不吃这个了, 改成别的, 换产品]
    required: [替换为]
    optional: [产品]
entities:
  产品:
    type: text
    description: 正在订或要开通的产品
    examples: [深海鱼油, 钙镁片, 复合维生素, 益生菌粉, 氨糖软骨素, 叶黄素软糖, 辅酶Q10, 乳清蛋白粉]
  替换为:
    type: text
    description: 要换成的新产品
    examples: [磷虾油, 液体钙, B族维生素, 膳食纤维粉, 胶原蛋白肽, 蓝莓护眼片, 褪黑素, 植物蛋白粉]
  每期瓶数: {type: integer, description: 每期寄几瓶}
  间隔天数: {type: integer, description: 隔多少天寄一次}
  暂停日: {type: date, description: 从哪天起暂停}
  恢复日: {type: date, description: 哪天恢复}
  扣款方式:
    type: choice
    description: 扣款渠道
    values:
      微信: []
      支付宝: []
      银行卡: []
  通知邮箱: {type: email, description: 接收扣款提醒的邮箱}
