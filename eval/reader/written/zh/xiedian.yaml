name: xiedian
description: 运动鞋旗舰店客服
language: zh
intents:
  exchange:
    description: 换一双
    examples: [鞋子磨脚想换, 码数不对, 换个色, 能换货不]
    required: [order_no, wanted_size]
    optional: [item, got_size, got_color, wanted_color]
  refund:
    description: 退款
    examples: [退了吧, 我要退钱, 退款到哪了, 寄回去了什么时候退]
    required: [order_no]
    optional: [item, amount, return_tracking, worn]
  track:
    description: 查物流
    examples: [鞋到哪了, 发的啥快递, 还没收到货, 查物流]
    required: [order_no]
    optional: [item, bought_on]
entities:
  order_no: {type: pattern, description: 订单号, pattern: '[A-Z]-\d{6}'}
  item:
    type: text
    description: 鞋款
    examples: [空军一号, 碳板跑鞋, 老爹鞋, 帆布鞋, 儿童篮球鞋, 登山靴, Samba, 洞洞鞋, 雪地靴, 赤兔7, 德训鞋, 羽毛球鞋]
  got_size: {type: number, description: 收到的鞋码}
  wanted_size: {type: number, description: 想换成的鞋码}
  got_color:
    type: text
    description: 收到的颜色
    examples: [米白, 纯黑, 灰蓝, 荧光绿, 奶咖, 黑白熊猫, 浅粉, 军绿, 酒红, 银色, 燕麦色, 深灰]
  wanted_color:
    type: text
    description: 想要的颜色
    examples: [全白, 炭黑, 海盐蓝, 橙色, 香芋紫, 卡其, 大红, 墨绿, 浅灰, 焦糖棕, 藏蓝, 薄荷绿]
  bought_on: {type: date, description: 购买日期, prefer: past}
  amount: {type: money, description: 退款金额}
  return_tracking: {type: pattern, description: 退货寄回的快递单号, pattern: 'SF\d{10}'}
  worn: {type: boolean, description: 是否已经穿出门过}
