name: kefu_shuiguo
description: 产地直发水果店
language: zh
intents:
  claim_bad_fruit:
    description: 坏果理赔
    examples: [果子烂了, 有坏果, 申请赔付, 到手都软了]
    required: [fruit, bad_count]
    optional: [total_count, received_date]
  preorder:
    description: 预订水果
    examples: [订一箱, 想买橙子, 预售怎么拍, 再来一箱]
    required: [fruit]
    optional: [weight_jin, ship_date]
  change_address:
    description: 改收货地址
    examples: [地址错了, 改寄别处, 换个地址, 还能改地址吗]
    required: [new_address]
    optional: [old_address]
entities:
  fruit:
    type: text
    description: 水果品种
    examples: [赣南脐橙, 丹东草莓, 智利车厘子, 阿克苏苹果, 徐香猕猴桃, 金枕榴莲, 红心柚, 砂糖橘]
  bad_count: {type: integer, description: 坏果个数}
  total_count: {type: integer, description: 整箱个数}
  weight_jin: {type: number, description: 要买的斤数}
  received_date: {type: date, description: 签收日期, prefer: past}
  ship_date: {type: date, description: 希望的发货日期}
  old_address:
    type: text
    description: 订单上原来的地址
    examples: [科技园南路8号, 师大北门宿舍, 幸福里3栋, 中山东路210号, 创业大厦17层, 青年公寓B座, 梧桐苑6号楼, 老街口12号]
  new_address:
    type: text
    description: 改寄到的地址
    examples: [长沙市岳麓区麓山路36号, 翡翠湾9栋301, 沈阳铁西区兴华街5号, 李家村村委会, 紫荆花园东门, 合肥蜀山区潜山路100号, 人民医院家属院, 海棠湾2期8栋]
  compensation: {type: money, description: 赔付金额}
