name: dian_qiangqi
description: 墙漆涂料网店，可调色和代刷
language: zh
intents:
  买漆:
    description: 购买涂料
    examples: [要几桶乳胶漆, 漆不够了再买, 刷墙用什么, 下单]
    required: [涂料, 要买桶数]
    optional: [目标色, 辅料, 送货日]
  色差售后:
    description: 颜色不对要求重调
    examples: [颜色调错了, 色差太大, 和色卡不一样, 重新调色]
    required: [单据号, 目标色]
    optional: [到手色, 涂料, 购货日]
  退未开封:
    description: 退回没开的漆
    examples: [剩了两桶想退, 没用完能退吗, 买多了, 退货]
    required: [单据号, 要退桶数]
    optional: [涂料, 购货日]
  约涂刷:
    description: 预约刷墙服务
    examples: [找师傅刷墙, 你们包施工吗, 约个开工时间, 帮我刷]
    required: [开工日, 面积]
    optional: [送货日]
entities:
  单据号: {type: pattern, pattern: 'TL\d{6}', description: 订单号}
  涂料: {type: text, description: 产品名, examples: [净味五合一, 抗碱底漆, 儿童乳胶漆, 水性木器漆, 外墙防水漆, 蛋壳光艺术漆, 微水泥, 防霉厨卫漆]}
  目标色: {type: text, description: 顾客想要的颜色, examples: [奶咖色, 雾霾蓝, 豆沙绿, 杏子灰, 珍珠白, 脏粉色, 燕麦色, 焦糖棕]}
  到手色: {type: text, description: 实际收到的颜色, examples: [土黄色, 天蓝, 荧光绿, 水泥灰, 惨白, 桃红色, 浅紫, 砖红]}
  要买桶数: {type: integer, description: 购买桶数}
  要退桶数: {type: integer, description: 退回桶数}
  面积: {type: number, description: 要刷的墙面平方米数}
  购货日: {type: date, prefer: past, description: 购买日期}
  送货日: {type: date, description: 漆送到的日期}
  开工日: {type: date, description: 师傅开始刷的日期}
  辅料: {type: choice, many: true, description: 辅料工具, values: {滚筒: [], 美纹纸: [], 保护膜: [], 砂纸: []}}
