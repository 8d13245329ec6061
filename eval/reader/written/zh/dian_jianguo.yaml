name: dian_jianguo
description: 坚果炒货年货店
language: zh
intents:
  下单:
    description: 购买坚果或礼盒
    examples: [来几罐腰果, 订年货礼盒, 我想再买点, 帮我拍一下]
    required: [品名, 购买件数]
    optional: [口味, 送达日, 收件人, 快递]
  少件补发:
    description: 收到的数量不够，要求补发
    examples: [少发了, 数量不对, 漏了两袋, 没发齐]
    required: [单号, 实收件数]
    optional: [品名, 购买件数, 签收日]
  催发货:
    description: 催促发货或查快递
    examples: [怎么还不发, 催一下, 到哪儿了, 帮我查下快递]
    required: [单号]
    optional: [品名, 送达日, 快递]
  退款:
    description: 变质破损申请退钱
    examples: [有哈喇味要退, 漏气了退钱, 发霉了, 申请退款]
    required: [单号]
    optional: [品名, 签收日, 退款额]
entities:
  单号: {type: pattern, pattern: 'JG\d{6}', description: 订单号}
  品名: {type: text, description: 商品名字, examples: [紫皮腰果, 每日坚果, 手剥松子, 纸皮核桃, 夏威夷果, 碧根果仁, 五福临门礼盒, 临安山核桃]}
  购买件数: {type: integer, description: 下单的件数}
  实收件数: {type: integer, description: 实际收到几件}
  口味: {type: choice, description: 口味, values: {原味: [], 盐焗: [咸的], 奶油: [奶香], 炭烧: []}}
  签收日: {type: date, prefer: past, description: 收到货的那天}
  送达日: {type: date, description: 希望哪天到货}
  收件人: {type: text, description: 收件人姓名, examples: [孙桂兰, 赵一鸣, 诸葛云, 买买提江, 吴小满, 朴成浩, 郑秀英, 何志坚]}
  快递: {type: choice, description: 指定的快递公司, values: [顺丰, 京东, 中通, 邮政]}
  退款额: {type: money, description: 要求退的金额}
