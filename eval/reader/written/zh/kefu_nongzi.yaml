name: kefu_nongzi
description: 农资种子化肥店
language: zh
intents:
  订肥:
    description: 订购农资
    examples: [订化肥, 买种子, 要几袋尿素, 订点地膜]
    required: [货名, 袋数]
    optional: [送货村, 送货日, 亩数]
  质量反映:
    description: 反映质量问题
    examples: [不出苗, 肥料结块, 种子有问题, 药不管用]
    required: [货名]
    optional: [播种日, 购货日]
  结账:
    description: 结赊账
    examples: [还欠多少, 把账结了, 还赊账, 对一下账]
    required: [户主]
    optional: [欠款, 本次还款]
entities:
  货名:
    type: text
    description: 农资名称
    examples: [复合肥, 郑单958, 大颗粒尿素, 黑地膜, 磷酸二铵, 有机菌肥, 济麦22, 草铵膦]
  袋数: {type: integer, description: 袋数}
  亩数: {type: number, description: 种植面积，亩}
  送货村:
    type: text
    description: 送到哪个村
    examples: [大王庄, 刘家洼东头, 三里屯村, 柳树沟二组, 前进农场七队, 小河口村, 杨楼镇张寨, 石桥铺]
  送货日: {type: date, description: 送货日期}
  购货日: {type: date, description: 买货的日期, prefer: past}
  播种日: {type: date, description: 播种的日期, prefer: past}
  户主:
    type: text
    description: 记账的户主
    examples: [牛满仓, 苑春生, 耿二柱, 马秀莲, 葛有田, 侯宝山, 麻三贵, 闫凤英]
  欠款: {type: money, description: 一共欠的钱}
  本次还款: {type: money, description: 这次要还的钱}
