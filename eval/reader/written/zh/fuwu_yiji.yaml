name: fuwu_yiji
description: 家庭宽带的移机、提速和报障
language: zh
intents:
  移机: {description: 把宽带迁到新地址, examples: [搬家了宽带要迁, 办移机, 宽带能带走吗, 换地址装], required: [原地址, 新地址], optional: [上门日期, 上门时间, 宽带账号]}
  改带宽: {description: 升级或降低速率, examples: [想提速, 升到千兆, 降个档, 加个电视盒子], required: [目标速率], optional: [当前速率, 加装设备]}
  报障: {description: 网络故障报修, examples: [上不了网, 光猫亮红灯, 老掉线, 网断了], required: [宽带账号], optional: [断网日期, 上门日期, 上门时间]}
entities:
  宽带账号: {type: pattern, pattern: 'KD\d{6}', description: 宽带账号}
  原地址: {type: text, description: 宽带现在装在哪, examples: [朝晖六区12幢, 青年路8号院, 丽景苑3栋501, 东风小区2单元, 城市之光A座, 西关街19号, 学林雅苑7号楼, 上沙村48栋]}
  新地址: {type: text, description: 要迁去的地址, examples: [融创壹号院5栋, 江山路300号, 未来城9幢1801, 翰林府二期, 幸福家园4号楼, 云谷公寓612, 滨河湾11栋, 中央公园3单元]}
  当前速率: {type: choice, description: 现在的带宽, values: {100M: [一百兆, 百兆], 300M: [三百兆], 500M: [五百兆], 1000M: [千兆]}}
  目标速率: {type: choice, description: 想改成的带宽, values: {100M: [一百兆, 百兆], 300M: [三百兆], 500M: [五百兆], 1000M: [千兆]}}
  加装设备: {type: choice, many: true, description: 要加装的设备, values: {路由器: [], 机顶盒: [电视盒子], 摄像头: [], 固话: [座机]}}
  断网日期: {type: date, prefer: past, description: 故障从哪天开始}
  上门日期: {type: date, description: 师傅哪天来}
  上门时间: {type: time, description: 师傅几点来}
