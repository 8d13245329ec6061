name: jixiu
description: 手机电脑的寄修服务
language: zh
intents:
  送修:
    description: 申请维修
    examples: [手机摔坏了, 电脑开不了机, 想换电池, 怎么寄修]
    required: [设备型号, 故障]
    optional: [序列号, 送修方式, 回寄地址, 已备份, 备用机]
  查维修:
    description: 查维修进度和报价
    examples: [修好了吗, 检测结果出来没, 多少钱能修, 什么时候寄回]
    required: [维修单号]
    optional: [报价, 取机日期]
entities:
  设备型号:
    type: text
    description: 要修的机器
    examples: [iPhone 14 Pro, 小米13, MacBook Air M2, 荣耀X50, Surface Go, iPad Pro 11寸, 华硕天选4, 一加12, 戴尔XPS, vivo S18, Kindle, 华为手表GT4]
  故障:
    type: text
    description: 故障表现
    many: true
    examples: [屏幕碎了, 充不进电, 听筒没声, 自动重启, 摄像头模糊, 键盘失灵, 电池鼓包, 连不上WiFi, 花屏, 风扇异响, 后盖裂了, 触屏乱跳]
  序列号: {type: pattern, description: 机身序列号, pattern: 'SN[A-Z0-9]{8}'}
  送修方式:
    type: choice
    description: 怎么送修
    values: [寄修, 到店, 上门]
  回寄地址:
    type: text
    description: 修好后寄到哪
    examples: [芙蓉区五一大道800号, 沙坪坝大学城中路, 海曙区柳汀街225号, 顺义区后沙峪, 柳州市城中区, 龙湾区永中街道, 金牛区茶店子, 市南区香港中路, 道里区群力大道, 香洲区唐家湾, 相城区元和街道, 新北区通江路]
  已备份: {type: boolean, description: 数据是否已备份}
  备用机: {type: boolean, description: 是否要借备用机}
  维修单号: {type: pattern, description: 维修单号, pattern: 'RM\d{6}'}
  报价: {type: money, description: 客户同意的维修费}
  取机日期: {type: date, description: 哪天取机}
