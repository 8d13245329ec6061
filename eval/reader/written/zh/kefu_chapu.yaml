name: kefu_chapu
description: 茶具香道工艺品店
language: zh
intents:
  定制刻字:
    description: 定制刻字礼品
    examples: [想刻字, 定制一套, 刻个名字, 做纪念品]
    required: [器物]
    optional: [刻的名字, 套数, 交期]
  破损:
    description: 到货破损
    examples: [杯子碎了, 壶嘴磕了, 有裂纹, 摔坏了]
    required: [器物]
    optional: [碎了几只, 一套几只]
  鉴定退货:
    description: 对材质有疑要退
    examples: [不是真的, 跟描述不符, 要退货, 怀疑是假的]
    required: [订单码]
    optional: [货款]
entities:
  器物:
    type: text
    description: 商品
    examples: [西施紫砂壶, 汝窑主人杯, 白瓷盖碗, 铜香炉, 建盏, 银壶, 乌金石茶盘, 檀香手串]
  刻的名字:
    type: text
    description: 要刻上去的人名
    examples: [王守仁, 静姝, 陈怀远, 老杨, 慕云, 李承泽, Anna, 周伯通]
  套数: {type: integer, description: 订几套}
  一套几只: {type: integer, description: 一套里有几只}
  碎了几只: {type: integer, description: 破损的只数}
  订单码: {type: pattern, description: 订单号, pattern: 'CJ\d{6}'}
  货款: {type: money, description: 货款金额}
  拍下日: {type: date, description: 下单日期, prefer: past}
  交期: {type: date, description: 希望收到的日期}
  包装:
    type: choice
    description: 包装
    values:
      锦盒: []
      木盒: []
      简装: []
