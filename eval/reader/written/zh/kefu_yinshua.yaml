name: kefu_yinshua
description: 桶装水与饮水机配送
language: zh
intents:
  叫水:
    description: 叫水
    examples: [送两桶水, 没水了, 叫水, 来桶矿泉水]
    required: [水品牌, 送水桶数]
    optional: [送水时间, 地址]
  退桶:
    description: 退空桶押金
    examples: [退桶, 退押金, 不订了来收桶, 空桶退掉]
    required: [空桶数]
    optional: [押金]
  买水票:
    description: 购买水票
    examples: [买水票, 充水票, 水票用完了, 办套餐]
    required: [水票张数]
    optional: []
entities:
  水品牌:
    type: text
    description: 水的品牌
    examples: [农夫山泉, 怡宝, 娃哈哈纯净水, 景田, 乐百氏, 崂山矿泉水, 屈臣氏蒸馏水, 雀巢优活]
  送水桶数: {type: integer, description: 要送几桶}
  空桶数: {type: integer, description: 要收走的空桶数}
  水票张数: {type: integer, description: 要买的水票张数}
  送水日: {type: date, description: 上门送水或收桶的日期}
  送水时间: {type: time, description: 上门的钟点}
  地址:
    type: text
    description: 送水地址
    examples: [创智大厦1208, 和平里七区4号楼, 水岸星城G9, 社区服务中心二楼, 星巴克隔壁的花店, 万科云城6栋, 教师公寓302, 汽配城A区8号]
  押金: {type: money, description: 桶押金}
  上次送水: {type: date, description: 上一次送水的日期, prefer: past}
