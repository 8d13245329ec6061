name: kefu_tongzhuang
description: 童装店
language: zh
intents:
  换码:
    description: 换身高码
    examples: [买小了, 换大一码, 孩子穿不了, 码不对]
    required: [要的码]
    optional: [发的码, 衣服]
  退货:
    description: 退货
    examples: [退货, 起球了要退, 不喜欢退掉, 申请退款]
    required: [单号]
    optional: [寄回单号]
  新买:
    description: 再买
    examples: [再买一件, 要条裤子, 拍两套, 有同款吗给我来件]
    required: [衣服]
    optional: [颜色, 件数]
entities:
  衣服:
    type: text
    description: 童装名称
    examples: [加绒卫裤, 恐龙连体睡衣, 拜年服, 公主纱裙, 摇粒绒外套, 纯棉秋衣套装, 校服内胆, 婴儿包屁衣]
  发的码: {type: integer, description: 手里这件的身高码}
  要的码: {type: integer, description: 想要的身高码}
  颜色:
    type: choice
    description: 要买的颜色
    values:
      粉色: []
      黄色: []
      藏青: []
      红色: []
      米色: []
  件数: {type: integer, description: 件数}
  单号: {type: pattern, description: 订单号, pattern: 'TZ\d{6}'}
  寄回单号: {type: pattern, description: 退货快递单号, pattern: 'YT\d{10}'}
  收到日: {type: date, description: 收货日期, prefer: past}
  要用日: {type: date, description: 哪天要穿}
