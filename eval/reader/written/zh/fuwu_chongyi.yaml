name: fuwu_chongyi
description: 宠物医院的门诊预约和寄养
language: zh
intents:
  约门诊: {description: 预约看病或护理, examples: [带猫看病, 约个绝育, 狗狗要打针, 挂个号], required: [宠物名, 就诊日], optional: [诊疗项目, 体重, 发病日]}
  寄养: {description: 预约寄养, examples: [想寄养几天, 过年没人喂, 能托管吗, 订个寄养位], required: [宠物名, 送来日, 接走日], optional: [笼位, 自带粮]}
  问报告: {description: 查询检查结果, examples: [化验结果出了吗, 查报告, 血检怎么样, 片子发我], required: [宠物名], optional: [检查日]}
entities:
  宠物名: {type: text, description: 宠物的名字, examples: [团子, 旺财, Lucky, 奥利奥, 咪咪, 年糕, 大黄, 可乐]}
  诊疗项目: {type: choice, many: true, description: 要做的项目, values: {体检: [], 疫苗: [], 驱虫: [], 绝育: [], 洁牙: [洗牙], B超: []}}
  体重: {type: number, description: 宠物现在的体重，公斤}
  发病日: {type: date, prefer: past, description: 哪天开始不舒服}
  检查日: {type: date, prefer: past, description: 哪天做的检查}
  就诊日: {type: date, description: 哪天来看}
  送来日: {type: date, description: 寄养开始日}
  接走日: {type: date, description: 寄养结束日}
  笼位: {type: choice, description: 寄养房型, values: [标准笼, 单间, 带院套间]}
  自带粮: {type: boolean, description: 是否自带口粮}
