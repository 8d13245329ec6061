name: kefu_tiaoliao
description: 土特产腊味店
language: zh
intents:
  订购:
    description: 订购特产
    examples: [订腊肉, 买香肠, 要几斤, 下单特产]
    required: [特产, 斤两]
    optional: [口味, 寄达日]
  变质:
    description: 变质售后
    examples: [发霉了, 有哈喇味, 胀袋, 变味了]
    required: [特产]
    optional: [到手日, 赔付额]
  代寄:
    description: 代寄给亲友
    examples: [帮我寄给别人, 直接发我朋友, 送人的, 改收件人]
    required: [收礼人]
    optional: [送礼人, 收礼地址]
entities:
  特产:
    type: text
    description: 特产
    examples: [柴火腊肉, 广式腊肠, 金华火腿, 酱板鸭, 风干牦牛肉, 烟熏腊排骨, 咸鸭蛋, 手工红薯粉]
  斤两: {type: number, description: 要几斤}
  口味:
    type: choice
    description: 口味
    values:
      麻辣: []
      五香: []
      原味: []
      甜味: []
  到手日: {type: date, description: 收到的日期, prefer: past}
  寄达日: {type: date, description: 希望寄到的日期}
  赔付额: {type: money, description: 赔付金额}
  送礼人:
    type: text
    description: 落款的送礼人
    examples: [小周, 李建明, 外甥阿强, 王芳, 学生刘畅, 老战友张勇, 陈氏一家, 赵磊]
  收礼人:
    type: text
    description: 收礼的人
    examples: [周国平, 李淑珍, 胡老师, 唐德贵, 吴雅琴, 郑教授, 马文斌, 何春梅]
  收礼地址:
    type: text
    description: 寄往的地址
    examples: [大连沙河口区黄河路600号, 厦大海滨东区, 干休所东院2号楼, 兰州城关区天水路, 明珠花园11栋, 昆明五华区翠湖北路, 东莞长安镇振安路, 北苑家园紫绶园]
  加工:
    type: choice
    description: 加工要求
    values:
      切片: []
      真空: []
      礼盒: []
      剁块: []
    many: true
