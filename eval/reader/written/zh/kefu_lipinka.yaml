name: kefu_lipinka
description: 礼品卡与企业福利平台
language: zh
intents:
  购卡:
    description: 购买礼品卡
    examples: [买礼品卡, 订购物卡, 给员工发卡, 买几张卡]
    required: [面值, 张数]
    optional: [卡形式, 接收邮箱]
  延期:
    description: 卡片延期
    examples: [卡过期了, 申请延期, 快到期了, 能续吗]
    required: [卡号]
    optional: [原到期日, 延至]
  扣款异常:
    description: 扣款或余额异常
    examples: [余额不对, 被多扣, 没消费少了钱, 扣了两次]
    required: [卡号]
    optional: [消费商家, 异常金额]
entities:
  卡号: {type: pattern, description: 礼品卡号, pattern: '\d{4}-\d{4}-\d{4}'}
  面值: {type: money, description: 每张卡的面值}
  异常金额: {type: money, description: 对不上的金额}
  张数: {type: integer, description: 张数}
  卡形式:
    type: choice
    description: 卡的形式
    values:
      电子卡: []
      实体卡: []
  原到期日: {type: date, description: 卡过期的日期, prefer: past}
  延至: {type: date, description: 想延到的日期}
  消费商家:
    type: text
    description: 消费的商家
    examples: [盒马鲜生, 元祖食品, 万达影城, 大润发, 好利来, 中石油, 味多美, 迪卡侬]
  接收邮箱: {type: email, description: 接收卡密的邮箱}
  经办人:
    type: text
    description: 企业经办人
    examples: [贺敏, 邢志刚, 黄蓉蓉, Cathy Ren, 尚文, 路遥远, 汤丽, 毕夏]
