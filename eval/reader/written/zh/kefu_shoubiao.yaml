name: kefu_shoubiao
description: 腕表专柜客服
language: zh
intents:
  送修:
    description: 手表送修
    examples: [表不走了, 走时不准, 表进水了, 要保养]
    required: [表款]
    optional: [服务项, 寄出日]
  查维修:
    description: 查维修进度
    examples: [修好了吗, 修到哪一步了, 什么时候寄回, 查工单]
    required: [工单号]
    optional: []
  买表带:
    description: 购买表带
    examples: [买条表带, 想换钢带, 配个皮带, 表带有卖吗]
    required: [想买表带]
    optional: [现用表带, 腕围]
entities:
  表款:
    type: text
    description: 手表款式
    examples: [力洛克机械表, 海鸥1963, 小方块, 名匠月相, 光动能潜水表, 贝伦赛丽, 飞亚达摄影师, 石英女表]
  工单号: {type: pattern, description: 维修工单号, pattern: 'WX\d{5}'}
  购表日: {type: date, description: 买表日期, prefer: past}
  寄出日: {type: date, description: 打算寄出手表的日期}
  服务项:
    type: choice
    description: 维修保养项目
    values:
      换电池: []
      洗油: []
      换表镜: []
      防水检测: []
    many: true
  现用表带:
    type: choice
    description: 表上现在的表带
    values:
      钢带: []
      皮带: []
      胶带: [硅胶]
      尼龙: []
  想买表带:
    type: choice
    description: 想买的表带
    values:
      钢带: []
      皮带: []
      胶带: [硅胶]
      尼龙: []
  腕围: {type: number, description: 手腕周长，厘米}
  报价: {type: money, description: 维修费用}
