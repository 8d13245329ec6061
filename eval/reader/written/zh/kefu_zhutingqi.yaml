name: kefu_zhutingqi
description: 医疗器械店
language: zh
intents:
  购置:
    description: 购买器械
    examples: [买个血压计, 想要轮椅, 下单制氧机, 给老人买]
    required: [器械]
    optional: [使用人年龄, 送达日]
  租用:
    description: 租用器械
    examples: [租护理床, 轮椅能租吗, 租一个月, 短期租]
    required: [器械, 起租]
    optional: [止租, 押金]
  校准维修:
    description: 校准或维修
    examples: [量得不准, 机器报警, 要校准, 坏了修一下]
    required: [器械]
    optional: [购于]
entities:
  器械:
    type: text
    description: 器械名称
    examples: [上臂式血压计, 5升制氧机, 电动轮椅, 耳背式助听器, 双摇护理床, 家用呼吸机, 血糖仪, 雾化器]
  使用人年龄: {type: integer, description: 使用者的年龄}
  送达日: {type: date, description: 购买的器械送到的日期}
  起租: {type: date, description: 租期开始日}
  止租: {type: date, description: 租期结束日}
  购于: {type: date, description: 购买日期, prefer: past}
  押金: {type: money, description: 租用押金}
  耗材:
    type: choice
    description: 配套耗材
    values:
      试纸: []
      采血针: []
      鼻氧管: []
      面罩: []
      电池: []
    many: true
  送货处:
    type: text
    description: 送货地址
    examples: [市二院骨科12床, 干休所3号楼, 康乐里18号, 幸福颐养院, 铁东区胜利路52号, 槐树巷7号院, 和谐家园2区, 棉纺厂家属院]
