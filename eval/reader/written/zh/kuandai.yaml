name: kuandai
description: 宽带报修、移机和套餐变更
language: zh
intents:
  报修:
    description: 宽带故障报修
    examples: [家里没网了, 宽带坏了, 网太卡派人看看, 光猫亮红灯]
    required: [宽带账号, 故障现象]
    optional: [故障开始日期, 上门日期, 上门时间]
  移机:
    description: 把宽带迁到新住址
    examples: [搬家了宽带怎么办, 办理移机, 把网迁到新房, 宽带换个地址]
    required: [原地址, 新地址]
    optional: [宽带账号, 上门日期, 上门时间]
  改套餐:
    description: 变更宽带速率和附加业务
    examples: [我要提速, 换个便宜的套餐, 加个电视, 套餐降一档]
    required: [目标套餐]
    optional: [当前套餐, 附加业务]
entities:
  宽带账号: {type: pattern, description: 宽带账号, pattern: 'KD\d{7}'}
  故障现象:
    type: choice
    description: 出了什么故障
    values:
      断网: [上不了网]
      网速慢: [卡]
      频繁掉线: []
      电视无信号: []
  故障开始日期: {type: date, description: 从哪天开始出问题, prefer: past}
  原地址:
    type: text
    description: 现在装宽带的地址
    examples: [阳光小区6栋301, 解放路45号, 东方明珠苑2期, 化肥厂家属院, 金地格林8-2-1502, 南湖街道民主巷7号, 城西公寓, 翠竹园17幢, 白石洲上白石二坊, 铁路新村, 华润二十四城, 建设大街112号院]
  新地址:
    type: text
    description: 要迁去的地址
    examples: [万科城市之光3号楼, 滨江壹号A座2201, 学府雅苑, 龙湖春江郦城9栋, 人民北路8号, 融创文旅城C区, 桃源居14栋, 青年路未来域, 招商花园城, 西溪北苑88幢, 星河湾, 高铁新城安置房5区]
  当前套餐:
    type: choice
    description: 正在用的速率
    values:
      100M: [百兆]
      300M: [三百兆]
      500M: [五百兆]
      1000M: [千兆]
  目标套餐:
    type: choice
    description: 想改成的速率
    values:
      100M: [百兆]
      300M: [三百兆]
      500M: [五百兆]
      1000M: [千兆]
  附加业务:
    type: choice
    description: 加装的业务
    many: true
    values:
      IPTV: [电视]
      固话: [座机]
      全屋WiFi: []
      监控: [摄像头]
  上门日期: {type: date, description: 师傅上门的日子}
  上门时间: {type: time, description: 师傅上门的时间}
