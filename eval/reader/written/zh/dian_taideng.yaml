name: dian_taideng
description: 儿童学习桌椅与护眼用品店
language: zh
intents:
  buy:
    description: 购买学习桌椅或台灯
    examples: [想买张学习桌, 配把椅子, 再买个台灯, 给孩子挑一套]
    required: [article]
    optional: [width_requested, spend_limit, assembly, accessories]
  resize:
    description: 换桌子尺寸
    examples: [桌子放不下, 换个长一点的, 尺寸买错了, 想换小号]
    required: [width_requested]
    optional: [width_delivered, article, purchase_no, delivered_on]
  arrange_visit:
    description: 约送货安装
    examples: [什么时候来装, 约师傅, 改上门时间, 送货改期]
    required: [visit_on]
    optional: [visit_at, home_address, assembly]
  money_back:
    description: 退货退款
    examples: [味道大要退, 退货, 孩子不肯用想退, 把钱退我]
    required: [purchase_no]
    optional: [article, delivered_on, amount_back]
entities:
  purchase_no: {type: pattern, pattern: 'XZ\d{6}', description: 订单号}
  article: {type: text, description: 商品, examples: [实木升降学习桌, 追背矫姿椅, 全光谱台灯, 落地大路灯, 旋转书架, 幼儿花生桌, 电动升降桌, 阅读架]}
  width_delivered: {type: integer, description: 送到家的桌子长度，厘米}
  width_requested: {type: integer, description: 想要的桌子长度，厘米}
  delivered_on: {type: date, prefer: past, description: 已送达的日期}
  visit_on: {type: date, description: 师傅上门日}
  visit_at: {type: time, description: 上门时间}
  home_address: {type: text, description: 上门地址, examples: [学府花园3栋502, 越秀区东风东路700号, 书香门第11号楼, 龙城一号B区, 雨花台区软件大道6号, 世茂外滩新城, 育才巷24号, 金科天籁城7幢]}
  spend_limit: {type: money, description: 预算}
  amount_back: {type: money, description: 退款数额}
  assembly: {type: boolean, description: 是否需要师傅组装}
  accessories: {type: choice, many: true, description: 选配件, values: {桌垫: [], 书包挂钩: [挂钩], 脚踏: [], 椅套: []}}
