name: kefu_qiuxie
description: 球拍与球类用品店
language: zh
intents:
  穿线:
    description: 球拍穿线
    examples: [穿线, 线断了, 重新拉线, 换根线]
    required: [球线]
    optional: [横线磅数, 竖线磅数, 取拍日]
  买拍:
    description: 买球拍
    examples: [买支拍, 推荐球拍, 想入手, 下单]
    required: [球拍]
    optional: [附赠]
  断拍保修:
    description: 断拍保修
    examples: [拍子断了, 塌框, 申请保修, 拍框裂了]
    required: [球拍]
    optional: [买拍日, 保修码]
entities:
  球拍:
    type: text
    description: 球拍型号
    examples: [天斧88D, 雷霆80, 弓箭11, 神速100X, 战戟8000, 小铁锤, 疾光700, 极速12]
  球线:
    type: text
    description: 球线型号
    examples: [BG65, BG80, VBS66N, 李宁1号线, 超音63, AB子母线, BG95, KT66F]
  竖线磅数: {type: integer, description: 竖线磅数}
  横线磅数: {type: integer, description: 横线磅数}
  买拍日: {type: date, description: 买拍日期, prefer: past}
  取拍日: {type: date, description: 取拍日期}
  取拍时间: {type: time, description: 取拍时间}
  附赠:
    type: choice
    description: 附赠品
    values:
      手胶: []
      拍套: []
      护腕: []
      袜子: []
    many: true
  保修码: {type: pattern, description: 拍柄上的防伪码, pattern: '\d{7}[A-Z]{2}'}
