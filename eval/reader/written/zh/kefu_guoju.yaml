name: kefu_guoju
description: 厨具锅具旗舰店
language: zh
intents:
  质量售后:
    description: 质量问题售后
    examples: [涂层掉了, 锅生锈, 手柄松了, 锅底变形]
    required: [item]
    optional: [buyDate, solution]
  换规格:
    description: 换口径
    examples: [锅太小, 换大号, 口径不对, 想换个尺寸]
    required: [newDiameter]
    optional: [oldDiameter]
  团购:
    description: 批量购买
    examples: [公司团购, 买一批, 员工福利, 要几十套]
    required: [item, count]
    optional: [unitPrice, deliverDate]
entities:
  item:
    type: text
    description: 厨具名称
    examples: [麦饭石不粘锅, 章丘铁锅, 珐琅炖锅, 刀具六件套, 双层蒸锅, 雪平锅, 高压锅, 乌檀木砧板]
  buyDate: {type: date, description: 购买日期, prefer: past}
  deliverDate: {type: date, description: 交货日期}
  oldDiameter: {type: integer, description: 手里这口锅的口径，厘米}
  newDiameter: {type: integer, description: 想要的口径，厘米}
  solution:
    type: choice
    description: 顾客选的处理办法
    values:
      换新: []
      退款: [退钱]
      维修: []
  count: {type: integer, description: 团购数量}
  unitPrice: {type: money, description: 团购单价}
  contact:
    type: text
    description: 联系人
    examples: [华小姐, 蒲经理, 童伟, 连翠萍, 解主任, 冷雪, 涂先生, 裴志强]
