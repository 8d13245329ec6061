name: dian_wujin
description: 五金电动工具商行
language: zh
intents:
  订货:
    description: 订购工具和耗材
    examples: [要几台电钻, 给工地订货, 再进一批, 下个单]
    required: [货品, 订购数]
    optional: [到货日, 工地地址, 付款方式]
  退余货:
    description: 退回用不完或有问题的货
    examples: [剩的退回去, 有几台坏的要退, 买多了, 办退货]
    required: [销货单号, 退回数]
    optional: [货品, 拿货日, 订购数]
  开票:
    description: 申请发票
    examples: [开专票, 把发票开了, 票没收到, 重开发票]
    required: [抬头, 票种]
    optional: [销货单号, 开票金额, 收票邮箱]
  改配送:
    description: 改送货地点或日期
    examples: [换个地方送, 推迟送货, 提前送过来, 改地址]
    required: [销货单号]
    optional: [到货日, 工地地址]
entities:
  销货单号: {type: pattern, pattern: 'XH-\d{5}', description: 销货单上的编号}
  货品: {type: text, description: 工具或耗材名称, examples: [无刷角磨机, 锂电冲击钻, 激光水平仪, 不锈钢膨胀螺丝, 云石切割片, 棘轮扳手套装, 热熔胶枪, 铝合金人字梯]}
  订购数: {type: integer, description: 买的数量}
  退回数: {type: integer, description: 要退的数量}
  拿货日: {type: date, prefer: past, description: 当初购买的日期}
  到货日: {type: date, description: 要求送到的日期}
  工地地址: {type: text, description: 送货地点, examples: [高新区科园南路项目部, 城北物流园4号库, 金茂府三期工地, 经开区振兴路61号, 建材市场D区12号, 新港大道加油站对面, 第二中学新校区, 李家湾安置房工地]}
  付款方式: {type: choice, description: 怎么付款, values: {对公转账: [公对公], 货到付款: [到付], 月结: [], 扫码: [微信]}}
  抬头: {type: text, description: 发票抬头, examples: [宏基建筑工程有限公司, 顺达装饰, 江西永固钢结构, 老周水电安装队, 中原机电设备公司, 鑫隆物业, 天成门窗厂, 广西路桥三分公司]}
  票种: {type: choice, description: 发票类型, values: {专票: [增值税专用发票], 普票: [普通发票]}}
  开票金额: {type: money, description: 发票金额}
  收票邮箱: {type: email, description: 接收电子发票的邮箱}
