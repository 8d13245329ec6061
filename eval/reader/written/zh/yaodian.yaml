name: yaodian
description: 网上药店购药与用药提醒
language: zh
intents:
  买药:
    description: 买药送上门
    examples: [买点感冒药, 有退烧药吗, 帮我送个药, 续一下常吃的药]
    required: [药品, 送药地址]
    optional: [盒数, 用药人, 有处方, 症状, 剂型]
  设提醒:
    description: 设置服药提醒
    examples: [提醒我吃药, 设个闹钟吃药, 老忘记吃药, 加个用药提醒]
    required: [药品, 提醒时间]
    optional: [开始日期, 停药日期]
entities:
  药品:
    type: text
    description: 药名
    examples: [布洛芬, 连花清瘟, 蒙脱石散, 阿莫西林, 氯雷他定, 二甲双胍, 999感冒灵, 云南白药气雾剂, 奥美拉唑, 维生素D3, 硝苯地平控释片, 健胃消食片]
  盒数: {type: integer, description: 买几盒, min: 1, max: 30}
  用药人:
    type: choice
    description: 给谁用
    values: [成人, 儿童, 老人, 孕妇]
  症状:
    type: choice
    description: 有哪些不舒服
    many: true
    values:
      发烧: []
      咳嗽: []
      腹泻: [拉肚子]
      头痛: []
      鼻塞: []
      嗓子疼: []
  剂型:
    type: choice
    description: 剂型
    values:
      片剂: []
      胶囊: []
      颗粒: [冲剂]
      口服液: []
  有处方: {type: boolean, description: 是否有医生处方}
  送药地址:
    type: text
    description: 送到哪
    examples: [怡景苑6栋, 全季酒店812房, 南门街15号, 理工大3公寓, 铂悦府, 河畔新村22幢, 华南城5号馆, 石化小区, 文昌阁对面, 龙腾苑四区, 航天家属院, 青枫公寓]
  提醒时间: {type: time, description: 每天几点提醒}
  开始日期: {type: date, description: 从哪天开始吃}
  停药日期: {type: date, description: 吃到哪天}
