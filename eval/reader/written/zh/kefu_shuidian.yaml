name: kefu_shuidian
description: 自来水公司营业厅
language: zh
intents:
  过户:
    description: 水表过户
    examples: [办过户, 房子买了改户名, 更名, 换户主]
    required: [户号, 新户主]
    optional: [原户主]
  水费异议:
    description: 对水费有异议
    examples: [水费太高, 抄错表了, 账单不对, 没用这么多]
    required: [户号]
    optional: [账单读数, 实际读数, 账单金额]
  报修:
    description: 漏水停水报修
    examples: [水管爆了, 没水了, 水表漏水, 水压小]
    required: [地址]
    optional: [上门日期]
entities:
  户号: {type: pattern, description: 用水户号, pattern: '\d{8}'}
  原户主:
    type: text
    description: 过户前的户主
    examples: [章德福, 岳美兰, 路长顺, 康永年, 翟桂芬, 井上健, 宁国庆, 谷秀珍]
  新户主:
    type: text
    description: 过户后的户主
    examples: [章一帆, 舒畅, 阚清子, 米乐, 骆家辉, 甘露, 詹文杰, 哈斯其其格]
  账单读数: {type: integer, description: 账单上的水表读数}
  实际读数: {type: integer, description: 水表实际的读数}
  账单金额: {type: money, description: 账单上的水费}
  地址:
    type: text
    description: 用水地址
    examples: [纺织厂宿舍3栋, 清河湾12号楼, 胜利街47号, 东关南里8号, 金域蓝湾二期, 状元巷15号, 水岸名都6幢, 北环路菜市场旁]
  上门日期: {type: date, description: 师傅上门日期}
