name: fuwu_weixiu
description: 家电上门维修、清洗和返修
language: zh
intents:
  bookRepair: {description: 预约上门维修, examples: [家里电器坏了, 找人来修一下, 报修, 洗衣机不转了], required: [appliance, homeAddress], optional: [brandName, noticedOn, visitDate, visitTime, underWarranty]}
  bookCleaning: {description: 预约家电清洗, examples: [想洗一下空调, 约个深度清洗, 油烟机该洗了, 家电清洗怎么约], required: [cleanItems, homeAddress], optional: [visitDate, visitTime]}
  disputeFee: {description: 对维修收费有异议, examples: [收费比报价高, 师傅乱收费, 价格不对, 多收的退给我], required: [feePaid], optional: [feeQuoted, technician]}
entities:
  appliance: {type: text, description: 出故障的电器, examples: [滚筒洗衣机, 燃气热水器, 双开门冰箱, 微波炉, 柜式空调, 洗碗机, 电视, 集成灶]}
  brandName: {type: text, description: 电器的品牌, examples: [海尔, 美的, 西门子, 格力, 松下, 方太, TCL, 小天鹅]}
  noticedOn: {type: date, prefer: past, description: 哪天发现故障}
  visitDate: {type: date, description: 师傅上门日期}
  visitTime: {type: time, description: 师傅上门时间}
  homeAddress: {type: text, description: 上门地址, examples: [枫林苑4栋702, 朝阳北路101号, 纺织厂宿舍2单元, 御景华庭16幢, 柳树巷9号, 恒大名都3期, 梅园新村21号楼, 望江府1栋]}
  underWarranty: {type: boolean, description: 是否在保修期}
  cleanItems: {type: choice, many: true, description: 要清洗的家电, values: [空调, 油烟机, 洗衣机, 冰箱, 地暖]}
  technician: {type: text, description: 维修师傅, examples: [张师傅, 老刘, 王建国, 小彭, 何师傅, 李工, 陈大勇, 宫师傅]}
  feeQuoted: {type: money, description: 事先报的价}
  feePaid: {type: money, description: 实际付的钱}
