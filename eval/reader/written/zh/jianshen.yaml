name: jianshen
description: 健身房办卡、约课和停卡
language: zh
intents:
  约课:
    description: 预约团课或私教
    examples: [约节课, 今晚有瑜伽吗, 帮我约私教, 还有名额吗]
    required: [课程, 上课日期]
    optional: [上课时间, 教练, 场馆]
  办卡:
    description: 办理会员卡
    examples: [办张健身卡, 会员多少钱, 想入会, 续个年卡]
    required: [卡种]
    optional: [场馆, 储物柜, 预算]
  停卡:
    description: 暂停会员卡一段时间
    examples: [卡能暂停吗, 请假停卡, 冻结一个月, 最近来不了]
    required: [会员号, 停卡起, 停卡止]
    optional: []
entities:
  课程:
    type: text
    description: 课程名
    examples: [动感单车, 普拉提, 搏击操, 空中瑜伽, 尊巴, BodyPump, 拉伸课, 自由泳, 壶铃, 产后修复, 爵士舞, HIIT]
  教练:
    type: text
    description: 教练
    examples: [大刘, Coco, 阿泰, 王教练, Jack, 小雅, 老K, 娜姐, 陈指导, Ryan, 雯雯, 铁哥]
  场馆:
    type: text
    description: 哪家门店
    examples: [国贸店, 万象天地店, 奥体馆, 静安寺店, 软件园店, 南湖店, 旗舰店, 西溪店, 珠江新城店, 太古里店, 北苑店, 滨江馆]
  上课日期: {type: date, description: 哪天上课}
  上课时间: {type: time, description: 几点上课}
  卡种:
    type: choice
    description: 会员卡类型
    values: [次卡, 月卡, 季卡, 年卡]
  储物柜: {type: boolean, description: 是否租长期储物柜}
  预算: {type: money, description: 打算花多少}
  会员号: {type: pattern, description: 会员编号, pattern: 'M\d{6}'}
  停卡起: {type: date, description: 从哪天开始停}
  停卡止: {type: date, description: 停到哪天}
