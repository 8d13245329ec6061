name: kefu_jiaju2
description: 智能家居与安防摄像头
language: zh
intents:
  云存储:
    description: 云存储开通或退订
    examples: [开云存储, 取消云回看, 续费云存, 改套餐]
    required: [设备号]
    optional: [回看天数, 自动续]
  加装:
    description: 加购设备并安装
    examples: [再装一个, 加个摄像头, 买门铃, 想装监控]
    required: [设备]
    optional: [台数, 位置, 施工日]
  离线:
    description: 设备离线故障
    examples: [摄像头离线, 连不上网, 看不了画面, 老掉线]
    required: [设备]
    optional: [离线日]
entities:
  设备:
    type: text
    description: 设备
    examples: [云台摄像头, 可视门铃, 户外枪机, 智能猫眼, 烟雾报警器, 太阳能4G球机, 门窗传感器, 宝宝看护器]
  设备号: {type: pattern, description: 设备编号, pattern: 'C\d{8}'}
  台数: {type: integer, description: 加装几台}
  回看天数: {type: integer, description: 云存储可回看的天数}
  位置:
    type: choice
    description: 安装位置
    values:
      大门: []
      客厅: []
      院子: []
      车库: []
      厨房: []
    many: true
  离线日: {type: date, description: 开始离线的日期, prefer: past}
  施工日: {type: date, description: 上门日期}
  自动续: {type: boolean, description: 是否自动续费}
  机主手机: {type: phone, description: 账号手机号}
  现场电话: {type: phone, description: 现场联系人的电话}
