name: dian_xiangxun
description: 香水香薰买手店
language: zh
intents:
  gift_order:
    description: 买香水或香薰，自用或送人
    examples: [想买瓶香水, 挑个礼物, 再来一个蜡烛, 帮我下单]
    required: [product_name]
    optional: [ml_wanted, recipient_name, arrive_date, gift_services, max_price]
  exchange_item:
    description: 换容量或补换破损品
    examples: [容量发错了, 想换大瓶, 喷头坏了换一瓶, 申请换货]
    required: [order_ref]
    optional: [product_name, ml_received, ml_wanted, sealed]
  refund_item:
    description: 退货退款
    examples: [味道不喜欢想退, 退款, 不要了, 过敏要退]
    required: [order_ref]
    optional: [product_name, purchase_day, sealed]
  edit_shipping:
    description: 改收件人或到货日
    examples: [改收件人, 晚两天送, 想提前到, 收货信息写错了]
    required: [order_ref]
    optional: [recipient_name, arrive_date, sender_name]
entities:
  order_ref: {type: pattern, pattern: 'XS\d{5}', description: 订单编号}
  product_name: {type: text, description: 香水或香薰的名字, examples: [白茶淡香水, 无花果蜡烛, 雪松藤条香薰, 桂花乌龙香膏, 海盐古龙水, 晚香玉浓香精, 车载扩香石, 檀香线香]}
  ml_received: {type: integer, description: 收到的那瓶多少毫升}
  ml_wanted: {type: integer, description: 想要多少毫升}
  recipient_name: {type: text, description: 收礼或收件的人, examples: [苏念, 顾晓彤, 欧阳菲菲, 陆一帆, Amy李, 热依汗, 沈佳宜, 江海涛]}
  sender_name: {type: text, description: 送礼人的署名, examples: [阿哲, 程磊, 小鹿, 叶知秋, 温以宁, 大熊, 穆青, 乔安娜]}
  purchase_day: {type: date, prefer: past, description: 购买日期}
  arrive_date: {type: date, description: 期望送达日期}
  sealed: {type: boolean, description: 塑封是否未拆}
  gift_services: {type: choice, many: true, description: 礼品服务, values: {礼盒: [], 贺卡: [卡片], 刻字: [], 手提袋: [纸袋]}}
  max_price: {type: money, description: 预算}
