name: kefu_kongtiao
description: 电器卖场空调送装
language: zh
intents:
  送装:
    description: 预约送货安装
    examples: [空调啥时送, 约安装, 改送货日, 送装一起]
    required: [送货日]
    optional: [安装日, 地址]
  补贴:
    description: 申请以旧换新补贴
    examples: [国补怎么领, 补贴没到, 旧机回收, 申请补贴]
    required: [购买人]
    optional: [补贴额, 旧机台数]
  收费投诉:
    description: 安装收费有异议
    examples: [师傅乱收费, 加管太贵, 高空费, 多收钱]
    required: [被收费用]
    optional: [收费项]
entities:
  机器:
    type: text
    description: 买的空调
    examples: [格力云佳1.5匹, 美的酷省电, 三匹柜机, 海尔静悦, 华凌神机, 风管机, 小米巨省电, 大金挂机]
  购买日: {type: date, description: 购买日期, prefer: past}
  送货日: {type: date, description: 送货日期}
  安装日: {type: date, description: 安装日期}
  地址:
    type: text
    description: 送装地址
    examples: [梅园新村14栋, 解放南路321号, 橡树玫瑰城, 公园道1号8栋, 西堤国际6区, 农贸市场后街5号, 澜山苑2单元, 锦江国际新城]
  购买人:
    type: text
    description: 发票上的购买人
    examples: [党建民, 沙莉, 弓长岭, 隋文静, 佟大为, 闵秀芝, 车晓东, 束海燕]
  新机台数: {type: integer, description: 买了几台新机}
  旧机台数: {type: integer, description: 要回收几台旧机}
  被收费用: {type: money, description: 被师傅收的钱}
  补贴额: {type: money, description: 补贴金额}
  收费项:
    type: choice
    description: 有异议的收费项目
    values:
      打孔费: []
      高空费: []
      加管费: []
      支架费: []
    many: true
