name: dian_lawei
description: 腊味火腿土特产店
language: zh
intents:
  买特产:
    description: 下单购买
    examples: [来几斤香肠, 买点腊肉, 给家里寄点年货, 我要订货]
    required: [特产, 订购斤数]
    optional: [辣度, 收货人, 新地址, 真空包装]
  改地址:
    description: 把订单从原地址改寄别处
    examples: [地址填错了, 改寄老家, 换个收货地址, 别寄公司了]
    required: [订单编号, 新地址]
    optional: [原地址, 收货人, 发货日]
  缺斤少两:
    description: 分量不足要求赔付
    examples: [称了不够, 分量少了, 短秤了, 重量不对]
    required: [实称斤数, 订购斤数]
    optional: [特产, 订单编号, 赔付]
  查单:
    description: 查发货和物流
    examples: [发了没有, 到哪了, 什么时候发, 查下我的单]
    required: [订单编号]
    optional: [特产, 发货日]
entities:
  订单编号: {type: pattern, pattern: 'LW\d{6}', description: 订单编号}
  特产: {type: text, description: 商品, examples: [烟熏五花腊肉, 广式腊肠, 宣威火腿, 酱板鸭, 腊排骨, 风干牦牛肉, 湘西腊猪脚, 农家血豆腐]}
  订购斤数: {type: number, description: 买了或要买几斤}
  实称斤数: {type: number, description: 顾客自己称出来几斤}
  辣度: {type: choice, description: 辣的程度, values: {不辣: [], 微辣: [], 中辣: [], 特辣: [重辣]}}
  原地址: {type: text, description: 订单上原来写的地址, examples: [浦东新区张江路88号, 软件园二期观日路, 宝安区西乡街道, 北苑家园5区, 财富中心19楼, 工业园区星湖街328号, 白云区同和路7号, 翠湖公寓B栋]}
  新地址: {type: text, description: 现在要寄去的地址, examples: [达州市通川区朝阳路12号, 邵阳县塘渡口镇, 周口市太康县城关镇, 幸福家园4栋201, 赣州市章贡区红旗大道9号, 遵义市汇川区人民路, 柳林村三组, 桂林市七星区六合路]}
  收货人: {type: text, description: 收货人, examples: [龙秀芝, 向大勇, 覃丽, 皮小军, 东方明, 彭春花, 扎西顿珠, 雷鸣]}
  发货日: {type: date, description: 希望发货的日期}
  真空包装: {type: boolean, description: 是否抽真空}
  赔付: {type: money, description: 赔偿金额}
