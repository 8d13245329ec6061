name: fuwu_daijia
description: 代驾下单、取消和行程开票
language: zh
intents:
  叫代驾: {description: 呼叫或预约代驾, examples: [喝酒了叫个代驾, 约个司机, 帮我把车开回去, 给朋友叫代驾], required: [接车点, 送达点], optional: [出发时刻, 预约日, 挡位, 车主电话]}
  开发票: {description: 给已完成的行程开票, examples: [开张发票, 行程要报销, 补开电子发票, 发票发我邮箱], required: [行程日, 抬头, 邮箱], optional: [实扣费用]}
  申诉车费: {description: 对代驾费有异议, examples: [多扣钱了, 等候费不对, 比预估贵太多, 司机绕远], required: [实扣费用], optional: [预估费用, 行程日]}
entities:
  接车点: {type: text, description: 司机到哪里接车, examples: [老码头火锅, 万豪酒店地库, 1912街区, 外婆家湖滨店, 纯K门口, 国宾馆, 渔人码头停车场, 海底捞大悦城店]}
  送达点: {type: text, description: 把车开到哪里, examples: [中海国际社区, 世纪城东门, 龙湖天街公寓, 石化家属院, 碧桂园凤凰城, 江南水都, 北苑家园, 青山湖小区]}
  出发时刻: {type: time, description: 几点出发}
  预约日: {type: date, description: 哪天要代驾}
  行程日: {type: date, prefer: past, description: 已完成行程的日期}
  挡位: {type: choice, description: 车辆变速箱, values: {自动挡: [自动], 手动挡: [手动]}}
  车主电话: {type: phone, description: 司机联系谁}
  抬头: {type: text, description: 发票抬头, examples: [杭州云帆科技有限公司, 明德律师事务所, 华信贸易, 市第三中学, 远大医药集团, 星河传媒, 北方设计院, 瑞丰食品厂]}
  邮箱: {type: email, description: 接收发票的邮箱}
  预估费用: {type: money, description: 下单时的估价}
  实扣费用: {type: money, description: 实际扣款}
