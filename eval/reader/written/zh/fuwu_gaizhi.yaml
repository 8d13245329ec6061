name: fuwu_gaizhi
description: 快递上门取件、改派和破损索赔
language: zh
intents:
  pickup: {description: 预约上门寄件, examples: [我要寄快递, 叫人来取件, 寄个东西, 下个寄件单], required: [from_addr, to_addr], optional: [goods, weight_kg, visit_day, receiver, insured]}
  redirect: {description: 修改在途包裹的地址或派送日, examples: [地址填错了, 改送到公司, 换一天送, 收件人改一下], required: [waybill], optional: [to_addr, visit_day, receiver]}
  claim: {description: 包裹破损或丢失索赔, examples: [东西摔坏了, 件丢了要赔, 我要理赔, 包裹被压烂了], required: [waybill, claim_amount], optional: [goods, sent_day]}
entities:
  waybill: {type: pattern, pattern: 'YD\d{8}', description: 运单号}
  from_addr: {type: text, description: 取件地址, examples: [锦绣花园3栋502, 文三路90号, 软件园二期B座, 师大东区菜鸟驿站, 幸福里8号楼, 解放南路17号, 金茂府12幢, 红星村二组]}
  to_addr: {type: text, description: 包裹要送到的地址, examples: [成都市武侯区科华路6号, 青岛海尔路182号, 万科城5栋1101, 天河北路233号, 保利心语2期, 太原迎泽大街40号, 创业大厦9楼, 碧水湾6单元]}
  goods: {type: text, description: 包裹里的东西, examples: [一箱橙子, 显示器, 羽绒被, 陶瓷茶具, 合同原件, 吉他, 旧书, 电饭煲]}
  receiver: {type: text, description: 收件人姓名, examples: [赵敏, 司马南星, 吕先生, 钟慧, 傅晓东, 阿依古丽, 丁婷婷, 万师傅]}
  weight_kg: {type: number, description: 重量，单位公斤}
  visit_day: {type: date, description: 希望快递员哪天上门}
  sent_day: {type: date, prefer: past, description: 包裹寄出的日期}
  insured: {type: boolean, description: 是否保价}
  claim_amount: {type: money, description: 要求赔偿的金额}
