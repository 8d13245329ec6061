name: shouji
description: 手机运营商：充值、套餐和国际漫游
language: zh
intents:
  充值:
    description: 给手机号充话费
    examples: [充话费, 手机欠费了, 帮我交点费, 给这个号充一百]
    required: [充值号码, 充值金额]
    optional: [支付方式]
  换套餐:
    description: 更换资费套餐
    examples: [套餐太贵了, 流量不够用, 换个套餐, 改成保号的]
    required: [新套餐]
    optional: [原套餐, 生效日期, 增值业务]
  开漫游:
    description: 开通国际漫游
    examples: [要出国了手机能用吗, 开通漫游, 办境外流量包, 去国外怎么上网]
    required: [目的地, 生效日期]
    optional: [结束日期, 自动续订]
entities:
  充值号码: {type: phone, description: 要充值的号码}
  充值金额: {type: money, description: 充多少钱}
  支付方式:
    type: choice
    description: 怎么付款
    values: [微信, 支付宝, 银行卡, 积分]
  原套餐:
    type: text
    description: 现在用的套餐
    examples: [大王卡, 畅享129, 冰淇淋套餐, 动感地带, 神州行, 5G智享199, 校园卡, 花卡宝藏版, 全球通88, 飞享38, 天翼畅享, 米粉卡]
  新套餐:
    type: text
    description: 想换的套餐
    examples: [8元保号, 青春卡, 孝心卡, 畅玩59, 星卡, 融合169, 全家享, 芒果卡, 无忧卡, 流量王, 商旅288, 轻享29]
  增值业务:
    type: choice
    description: 附加的业务
    many: true
    values: [彩铃, 来电提醒, 视频会员, 云盘, 亲情网]
  目的地:
    type: text
    description: 要去的国家或地区
    examples: [日本, 泰国, 澳门, 新加坡, 美国, 韩国, 马来西亚, 迪拜, 新西兰, 意大利, 肯尼亚, 哈萨克斯坦]
  生效日期: {type: date, description: 从哪天开始}
  结束日期: {type: date, description: 到哪天为止}
  自动续订: {type: boolean, description: 到期是否自动续}
