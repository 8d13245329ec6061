name: kefu_taocan
description: 手机运营商套餐与销户服务
language: zh
intents:
  改套餐:
    description: 变更套餐
    examples: [换个套餐, 降档, 套餐太贵, 想要流量多的]
    required: [新套餐]
    optional: [现套餐, 生效日]
  话费疑问:
    description: 账单有疑问
    examples: [话费不对, 乱扣费, 怎么多扣了, 查账单]
    required: [办理号码]
    optional: [多扣金额]
  开漫游:
    description: 开通国际漫游
    examples: [要出国, 开漫游, 境外流量包, 去香港能用吗]
    required: [目的地]
    optional: [出发日, 天数]
entities:
  办理号码: {type: phone, description: 要办业务的手机号}
  回访号码: {type: phone, description: 接听回访的号码}
  现套餐:
    type: text
    description: 目前在用的套餐
    examples: [畅享129, 大王卡, 全球通尊享, 青春卡, 飞享58, 冰激凌套餐, 星卡, 孝心卡]
  新套餐:
    type: text
    description: 想换到的套餐
    examples: [8元保号套餐, 5G智享159, 花卡宝藏版, 校园卡, 融合199, 自由选, 小米粉卡, 全家享]
  生效日: {type: date, description: 新套餐生效日}
  多扣金额: {type: money, description: 认为被多扣的钱}
  目的地:
    type: text
    description: 漫游目的地
    examples: [日本, 泰国, 中国香港, 新加坡, 法国, 迪拜, 澳大利亚, 马来西亚]
  出发日: {type: date, description: 出境日期}
  天数: {type: integer, description: 漫游天数}
