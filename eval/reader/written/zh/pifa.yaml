name: pifa
description: 包装材料工厂的询价和订货
language: zh
intents:
  询价订货:
    description: 询价或下订单
    examples: [这个怎么拿货, 量大什么价, 订一批纸箱, 能定制logo吗]
    required: [货品, 订购量]
    optional: [目标单价, 材料, 印刷内容, 交货日期, 含税, 打样]
  货不对板:
    description: 到货数量或质量不对
    examples: [货少了, 数量对不上, 跟样品不一样, 这批有问题]
    required: [采购单号]
    optional: [订购量, 实收量, 货品, 到货日]
entities:
  货品:
    type: text
    description: 要订的产品
    examples: [五层瓦楞纸箱, 奶茶杯, 气泡袋, 无纺布手提袋, 月饼礼盒, 不干胶标签, 封箱胶带, 外卖打包盒, 飞机盒, 茶叶罐, 自封袋, 珍珠棉]
  订购量: {type: integer, description: 订了多少个, min: 1, max: 1000000}
  实收量: {type: integer, description: 实际收到多少个, min: 0, max: 1000000}
  目标单价: {type: money, description: 想要的单价}
  材料:
    type: choice
    description: 材质
    values:
      牛皮纸: []
      白卡纸: []
      塑料: [PP]
      可降解: [PLA]
      铝箔: []
  印刷内容:
    type: text
    description: 要印上去的字
    examples: [张记卤味, 茶小闲, 易碎勿压, Fresh Day, 赣南脐橙, 感谢惠顾, 老北京炸酱面, 山野好物, 新年快乐, MOMO Coffee, 阿婆手作, 五常大米]
  交货日期: {type: date, description: 哪天要货}
  到货日: {type: date, description: 哪天到的货, prefer: past}
  含税: {type: boolean, description: 价格是否含税开票}
  打样: {type: boolean, description: 是否先打样}
  采购单号: {type: pattern, description: 采购单号, pattern: 'PO\d{6}'}
