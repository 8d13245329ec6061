name: kefu_chaoshi
description: 仓储会员超市
language: zh
intents:
  续费升级:
    description: 会员续费或升级
    examples: [续会员, 升级会员, 会员到期了, 换卡种]
    required: [目标卡种]
    optional: [当前卡种, 会员号]
  极速达售后:
    description: 配送订单售后
    examples: [漏送了, 东西坏了, 送错了, 少一件]
    required: [问题商品]
    optional: [购物日, 退款]
  办副卡:
    description: 办理亲友卡
    examples: [办张副卡, 加个亲友卡, 换副卡人, 给家人办卡]
    required: [副卡人]
    optional: [副卡手机]
entities:
  会员号: {type: pattern, description: 会员卡号, pattern: '\d{9}'}
  当前卡种:
    type: choice
    description: 现在持有的卡
    values:
      普通卡: [普通会员]
      卓越卡: [卓越会员]
      企业卡: []
  目标卡种:
    type: choice
    description: 想办的卡
    values:
      普通卡: [普通会员]
      卓越卡: [卓越会员]
      企业卡: []
  问题商品:
    type: text
    description: 出问题的商品
    examples: [瑞士卷, 鲜牛奶, 烤鸡, 牛肉卷, 蓝莓, 麻薯面包, 洗衣凝珠, 三文鱼刺身]
  购物日: {type: date, description: 购物日期, prefer: past}
  退款: {type: money, description: 退款金额}
  副卡人:
    type: text
    description: 副卡持有人姓名
    examples: [江玉兰, 彭帅帅, 东方亮, 尤佳, 薛宝成, Maria Li, 袁梦, 戴国庆]
  副卡手机: {type: phone, description: 副卡人的手机号}
  自动续费: {type: boolean, description: 是否开自动续费}
