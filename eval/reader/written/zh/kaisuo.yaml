name: kaisuo
description: 开锁、疏通、水电等上门急修
language: zh
intents:
  叫师傅:
    description: 叫师傅上门
    examples: [门打不开了, 马桶堵了, 家里跳闸, 水管漏水来个人]
    required: [工种, 详细地址]
    optional: [情况, 期望时间, 期望日期, 可接受价, 来电号码]
  售后:
    description: 对维修结果或收费不满
    examples: [修完又坏了, 收费太高, 师傅乱要价, 要求返工]
    required: [师傅]
    optional: [实收费用, 服务日期]
entities:
  工种:
    type: choice
    description: 需要哪种师傅
    values: [开锁换锁, 管道疏通, 电工, 水暖, 门窗]
  情况:
    type: text
    description: 具体情况
    examples: [钥匙断在锁里, 马桶堵了, 一直跳闸, 水龙头关不上, 暖气片漏水, 推拉门脱轨, 地漏返水, 插座冒火花, 指纹锁没电, 窗户关不严, 角阀裂了, 灯全不亮]
  详细地址:
    type: text
    description: 上门地址
    examples: [安贞西里三区9楼, 曹杨五村, 荔湾区多宝路, 水果湖张家湾小区, 抚琴西南街, 五一新村22栋, 瑞金北村, 景芳五区, 莲前西路281号, 八里台新文化广场, 桂庙新村, 北陵大街19号]
  期望日期: {type: date, description: 哪天来}
  期望时间: {type: time, description: 几点来}
  可接受价: {type: money, description: 能接受的价钱}
  来电号码: {type: phone, description: 联系号码}
  师傅:
    type: text
    description: 上门的师傅
    examples: [刘师傅, 老赵, 小王, 陈工, 张大勇, 李师傅, 阿辉, 马师傅, 工号27, 周建, 胖师傅, 吴师傅]
  实收费用: {type: money, description: 师傅实际收的钱}
  服务日期: {type: date, description: 哪天修的, prefer: past}
