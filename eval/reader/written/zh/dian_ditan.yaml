name: dian_ditan
description: 地毯地垫专卖店售前售后
language: zh
intents:
  change_delivery:
    description: 修改送货日期、地址或收货人
    examples: [改一下送货时间, 地址写错了, 换个人收货, 晚几天再送]
    required: [order_no]
    optional: [deliver_on, address, receiver, phone]
  refund:
    description: 退款或退差价
    examples: [我要退款, 降价了补差价, 钱什么时候退, 有瑕疵要赔偿]
    required: [order_no, refund_amount]
    optional: [rug, bought_on, paid]
  new_order:
    description: 购买地毯
    examples: [想买块地毯, 再订一块, 客厅铺的要一张, 帮我下个单]
    required: [rug]
    optional: [deliver_on, address, need_pad, receiver]
  invoice:
    description: 开发票
    examples: [开张发票, 发票还没给, 要报销凭证, 补开电子票]
    required: [order_no, invoice_title]
    optional: [paid]
entities:
  order_no: {type: pattern, pattern: '\d{10}', description: 十位订单号}
  rug: {type: text, description: 地毯款式名, examples: [波斯风羊毛毯, 奶油色短绒地毯, 硅藻泥浴室垫, 剑麻玄关垫, 床边长毛毯, 儿童爬行毯, 楼梯踏步垫, 黄麻编织圆毯]}
  bought_on: {type: date, prefer: past, description: 购买日}
  deliver_on: {type: date, description: 希望送到的日期}
  paid: {type: money, description: 顾客实际付了多少}
  refund_amount: {type: money, description: 要退给顾客的钱}
  address: {type: text, description: 送货地址, examples: [万科金色家园9栋1203, 徐汇区田林路140号, 碧水湾别墅27号, 天河区体育西路66号, 保利心语4期2单元, 岳麓区枫林一路19号, 龙湖天街B座1806, 鼓楼区湖南路3号]}
  receiver: {type: text, description: 收货人姓名, examples: [欧阳晴, 马建国, 阿依古丽, 陈思远, 卓玛, 黄丽娟, 司徒浩, 金美善]}
  phone: {type: phone, description: 收货电话}
  need_pad: {type: boolean, description: 是否加购防滑底垫}
  invoice_title: {type: text, description: 发票抬头, examples: [杭州云栖设计有限公司, 青禾民宿, 北京远帆律师事务所, 小太阳幼儿园, 成都锦程商贸, 木白摄影工作室, 苏州恒信电子厂, 悦己瑜伽馆]}
