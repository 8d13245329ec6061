name: chaye
description: 茶叶和土特产直播间
language: zh
intents:
  下单:
    description: 购买商品
    examples: [怎么拍, 来两斤, 给我留一份, 我要买茶]
    required: [货品, 斤数]
    optional: [包装, 收货人, 收货地, 货到付款, 发货日]
  退换:
    description: 不满意要退或换
    examples: [味道不对, 想换一种, 跟直播间不一样, 受潮了要退]
    required: [订单尾号, 货品]
    optional: [换成, 已拆封, 退款数]
entities:
  货品:
    type: text
    description: 买的或收到的商品
    examples: [明前龙井, 大红袍, 老白茶, 金骏眉, 新会陈皮, 宁夏枸杞, 铁观音, 普洱熟饼, 东北木耳, 茉莉花茶, 信阳毛尖, 若羌红枣]
  换成:
    type: text
    description: 想换的商品
    examples: [碧螺春, 正山小种, 凤凰单丛, 安吉白茶, 滇红, 六堡茶, 小青柑, 太平猴魁, 肉桂, 黄山毛峰, 胎菊, 桂圆干]
  斤数: {type: number, description: 买几斤}
  包装:
    type: choice
    description: 包装方式
    values:
      散装: [简装]
      礼盒: []
      小泡袋: []
      铁罐: []
  收货人:
    type: text
    description: 收货人
    examples: [老李, 王德贵, 张姐, 陈永福, 刘厂长, 赵凤霞, 孙大爷, 周文, 黄阿姨, 林总, 何建军, 郭秀梅]
  收货地:
    type: text
    description: 收货地址
    examples: [临沂市兰山区北城新区, 唐山路北区建设路, 运城盐湖区, 大庆让胡路区, 包头昆区钢铁大街, 徐州云龙区, 襄阳樊城区长虹路, 天水秦州区, 邯郸丛台区, 遵义汇川区, 锦州凌河区, 南阳卧龙区]
  货到付款: {type: boolean, description: 是否货到付款}
  发货日: {type: date, description: 哪天发货}
  订单尾号: {type: pattern, description: 订单号后六位, pattern: '\d{6}'}
  已拆封: {type: boolean, description: 是否已经拆开}
  退款数: {type: money, description: 要退的钱}
