name: kefu_menchuang
description: 智能门锁客服
language: zh
intents:
  install:
    description: 预约安装
    examples: [约装锁, 锁到了来装, 安排师傅, 改安装时间]
    required: [install_day, address]
    optional: [door_type, install_time]
  fault:
    description: 故障求助
    examples: [指纹不识别, 门打不开, 锁一直报警, 耗电太快]
    required: [lock_model]
    optional: [installed_on, broken]
  trade_up:
    description: 换购型号
    examples: [想换人脸款, 升级型号, 换个带猫眼的, 补差价换]
    required: [desired_model]
    optional: [lock_model, top_up]
entities:
  lock_model:
    type: text
    description: 已经买的锁
    examples: [Q5M, 全自动指纹锁, K20 Pro, 青春版E10, 半自动执手锁, A100, 推拉式标准版, 公寓密码锁]
  desired_model:
    type: text
    description: 想换的锁
    examples: [3D人脸款, 掌静脉旗舰版, 可视猫眼款, Q50F, 大屏版P9, 指静脉V5, M30 Pro, 双摄尊享版]
  door_type:
    type: choice
    description: 门的材质
    values:
      防盗门: []
      木门: []
      铜门: []
      玻璃门: []
  install_day: {type: date, description: 师傅上门日}
  install_time: {type: time, description: 上门时间}
  installed_on: {type: date, description: 当初装锁的日期, prefer: past}
  address:
    type: text
    description: 上门地址
    examples: [世茂璀璨天城4栋, 新街口羊皮巷18号, 越秀星汇城, 绿地中央广场B2, 桂语江南10幢, 团结湖北二条, 宝能城东区, 学林雅苑7号楼]
  broken:
    type: choice
    description: 失灵的开锁方式
    values:
      指纹: []
      密码: []
      刷卡: []
      人脸: []
    many: true
  top_up: {type: money, description: 要补的差价}
