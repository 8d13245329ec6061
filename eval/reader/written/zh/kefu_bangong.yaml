name: kefu_bangong
description: 办公用品企业采购
language: zh
intents:
  采购:
    description: 下采购单
    examples: [订打印纸, 采购一批, 公司要买, 补点耗材]
    required: [物品, 订购数]
    optional: [收货人, 送货日]
  少货:
    description: 到货数量不符
    examples: [少发了, 数量不对, 没送齐, 缺货了]
    required: [采购单号]
    optional: [订购数, 实收数]
  重开发票:
    description: 发票作废重开
    examples: [发票开错了, 重开, 抬头不对, 换开发票]
    required: [正确抬头]
    optional: [错误抬头, 开票金额]
entities:
  采购单号: {type: pattern, description: 采购单号, pattern: 'PO\d{6}'}
  物品:
    type: text
    description: 采购的物品
    examples: [A4复印纸, 黑色中性笔, 硒鼓, 档案盒, 白板笔, 人体工学椅, 长尾夹, 热敏标签纸]
  订购数: {type: integer, description: 订了多少}
  实收数: {type: integer, description: 实际收到多少}
  收货人:
    type: text
    description: 收货人
    examples: [乔安娜, 杜明辉, 贾璐, 钟离雪, 汪洋, Linda Zhao, 傅国栋, 阮小七]
  送货日: {type: date, description: 送货日期}
  错误抬头:
    type: text
    description: 发票上开错的抬头
    examples: [华宇科技有限公司, 新锐广告, 东升实业, 博远咨询公司, 北京天成商贸, 蓝海传媒, 永泰物业, 嘉禾食品厂]
  正确抬头:
    type: text
    description: 应该开的抬头
    examples: [华宇信息技术有限公司, 新锐文化发展公司, 东升控股集团, 博远管理顾问公司, 天成国际贸易, 蓝海互动上海分公司, 永泰城市服务, 嘉禾生物科技]
  开票金额: {type: money, description: 发票金额}
