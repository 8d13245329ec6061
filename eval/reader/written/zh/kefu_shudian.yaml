name: kefu_shudian
description: 书店网店客服
language: zh
intents:
  订书:
    description: 订购图书
    examples: [订本书, 有这本吗给我留, 买教辅, 下单]
    required: [书名]
    optional: [册数, 装帧]
  换书:
    description: 印装问题或发错换书
    examples: [缺页了, 发错书, 装订散了, 换一本]
    required: [书名]
    optional: [收到的书, 订单号]
  查件:
    description: 查物流
    examples: [书到哪了, 发货没, 预售啥时发, 快递没动]
    required: [订单号]
    optional: [下单日]
  会员:
    description: 会员卡充值
    examples: [充会员卡, 办张卡, 续卡, 往卡里充钱]
    required: [充值额]
    optional: [余额]
entities:
  书名:
    type: text
    description: 顾客要的书
    examples: [三体全集, 活着, 五年高考三年模拟, 小王子, 人类简史, 新华字典, 长安的荔枝, 深入理解计算机系统]
  收到的书:
    type: text
    description: 错发来的书
    examples: [球状闪电, 兄弟, 教材全解, 夜航, 未来简史, 成语词典, 显微镜下的大明, 算法导论]
  册数: {type: integer, description: 册数}
  装帧:
    type: choice
    description: 版本装帧
    values:
      平装: []
      精装: []
      电子版: []
  订单号: {type: pattern, description: 订单号, pattern: 'BK\d{7}'}
  下单日: {type: date, description: 下单日期, prefer: past}
  到书日: {type: date, description: 希望到书的日期}
  充值额: {type: money, description: 要充的钱}
  余额: {type: money, description: 卡里现有的钱}
