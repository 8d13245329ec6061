name: kefu_jingshuiqi
description: 净水器售后
language: zh
intents:
  replace_filter:
    description: 上门换滤芯
    examples: [换滤芯, 滤芯灯红了, 该换芯了, 买滤芯]
    required: [filters]
    optional: [service_date, last_changed]
  relocate:
    description: 移机
    examples: [搬家要移机, 拆机重装, 换个位置装, 净水器搬走]
    required: [from_addr, to_addr]
    optional: [service_date]
  repair:
    description: 故障报修
    examples: [不出水, 漏水了, 一直响, 机器报警]
    required: [device]
    optional: [error_code]
entities:
  device:
    type: text
    description: 机器型号
    examples: [厨下式600G, 台式即热机, 前置过滤器, 壁挂管线机, 小白鲸800, 中央软水机, H1000S, 茶吧机]
  filters:
    type: choice
    description: 要更换的滤芯
    values:
      PP棉: []
      前置炭: []
      RO膜: [反渗透膜]
      后置炭: []
    many: true
  last_changed: {type: date, description: 上次换芯日期, prefer: past}
  service_date: {type: date, description: 师傅上门日期}
  service_time: {type: time, description: 师傅上门时间}
  from_addr:
    type: text
    description: 拆机地址
    examples: [金色家园4栋, 东港路19号, 湖畔花园2期, 新华里7号楼, 铁路新村33号, 恒大绿洲11栋, 莲花二村, 西溪北苑80幢]
  to_addr:
    type: text
    description: 新的安装地址
    examples: [天鹅堡6栋, 云谷路288号, 招商雍景湾, 滨河新城A区, 春江彼岸3幢, 长风街102号, 时代倾城9座, 御龙山5号楼]
  error_code: {type: pattern, description: 屏幕故障码, pattern: 'E\d{1,2}'}
