name: kefu_cizhuan
description: 瓷砖建材店
language: zh
intents:
  补货:
    description: 追加瓷砖
    examples: [砖不够了, 再补几箱, 还差几片, 加订]
    required: [花色, 补货箱数]
    optional: [送货日期, 工地]
  退砖:
    description: 退剩余的砖
    examples: [剩砖退掉, 多的能退吗, 退余料, 来拉剩砖]
    required: [退货箱数]
    optional: []
  对账:
    description: 核对尾款
    examples: [还欠多少, 尾款对一下, 账不对, 结尾款]
    required: [客户姓名]
    optional: [已付, 尾款]
entities:
  花色:
    type: text
    description: 瓷砖花色
    examples: [鱼肚白, 奶油柔光砖, 木纹砖, 爵士灰, 小白砖, 水磨石, 莱姆石, 复古花砖]
  补货箱数: {type: integer, description: 要补的箱数}
  退货箱数: {type: integer, description: 要退的箱数}
  工地:
    type: text
    description: 送货的工地
    examples: [保利天悦7栋902, 江山樾二期, 城投瀚城16号楼, 南苑新村4幢, 九里晴川, 滨湖世纪城徽杰苑, 东湖路27号商铺, 金茂府3单元]
  送货日期: {type: date, description: 送货或拉货日期}
  客户姓名:
    type: text
    description: 开单的客户姓名
    examples: [熊伟, 龚丽萍, 皮特, 侯俊杰, 严红梅, 慕容岚, 崔永浩, 任大海]
  已付: {type: money, description: 已经付的钱}
  尾款: {type: money, description: 还没付的钱}
  搬上楼: {type: boolean, description: 是否需要搬运上楼}
