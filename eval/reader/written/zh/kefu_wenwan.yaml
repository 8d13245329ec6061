name: kefu_wenwan
description: 文具美术用品店
language: zh
intents:
  订画材:
    description: 订购画材
    examples: [买颜料, 订画纸, 要一批画笔, 下单]
    required: [画材, 数量]
    optional: [开数, 到货日]
  纸张错:
    description: 纸张规格发错
    examples: [纸发错了, 开数不对, 尺寸不对, 换纸]
    required: [开数]
    optional: [到手开数, 订单]
  退货:
    description: 退货
    examples: [退货, 颜料干了要退, 买多了退, 不要了]
    required: [画材]
    optional: [退货数量, 买入日]
entities:
  画材:
    type: text
    description: 画材
    examples: [果冻水粉颜料, 素描纸, 软炭笔, 折叠画架, 马克笔80色, 油画框, 生宣, 樱花橡皮]
  数量: {type: integer, description: 订购的数量}
  退货数量: {type: integer, description: 退货的数量}
  开数:
    type: choice
    description: 需要的纸张大小
    values:
      2开: []
      4开: []
      8开: []
      16开: []
  到手开数:
    type: choice
    description: 收到的纸张大小
    values:
      2开: []
      4开: []
      8开: []
      16开: []
  订单: {type: pattern, description: 订单号, pattern: 'MS\d{6}'}
  买入日: {type: date, description: 购买日期, prefer: past}
  到货日: {type: date, description: 希望到货的日期}
  画室:
    type: text
    description: 收货的画室或学校
    examples: [老鹰画室, 七中美术组, 小画家少儿美术, 清美集训营, 白塔岭校区, 798工作室, 少年宫二楼, 墨香书画院]
  签收人:
    type: text
    description: 签收人
    examples: [齐老师, 范小宽, 黄公明, 吴冠华, 小唐, 徐悲雁, 林风, 潘助教]
