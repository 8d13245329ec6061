name: kefu_yuju
description: 渔具店
language: zh
intents:
  配节:
    description: 鱼竿断节配节
    examples: [竿子断了, 配个竿稍, 用免责卡, 配第三节]
    required: [鱼竿, 断节]
    optional: [入手日]
  换长度:
    description: 更换鱼竿长度
    examples: [竿买短了, 换长一点, 长度发错, 换四米五的]
    required: [想换长度]
    optional: [手上长度]
  买货:
    description: 购买
    examples: [买根竿, 来几包饵, 下单浮漂, 想入个钓箱]
    required: [鱼竿]
    optional: [饵料, 到手日]
entities:
  鱼竿:
    type: text
    description: 鱼竿型号
    examples: [天元千川, 化氏一味, 光威竹山, 汉鼎一号, 达瓦波纹鲤, 路亚枪柄竿, 佳钓尼伏魔, 溪流短节竿]
  手上长度: {type: number, description: 手里这根的长度，米}
  想换长度: {type: number, description: 想要的长度，米}
  断节: {type: integer, description: 断的是第几节}
  入手日: {type: date, description: 购买日期, prefer: past}
  到手日: {type: date, description: 希望收到的日期}
  饵料:
    type: choice
    description: 饵料
    values:
      蓝鲫: []
      九一八: []
      速攻: []
      拉丝粉: []
      酒米: []
    many: true
  配节费: {type: money, description: 配节的费用}
  免责卡: {type: boolean, description: 是否使用免责卡}
