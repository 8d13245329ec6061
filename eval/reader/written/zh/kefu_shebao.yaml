name: kefu_shebao
description: 社保医保服务热线
language: zh
intents:
  异地备案:
    description: 异地就医备案
    examples: [异地就医, 办备案, 在外地看病, 外地住院报销]
    required: [参保人, 就医地]
    optional: [参保地, 开始日]
  补缴:
    description: 补缴社保
    examples: [社保断了, 想补缴, 补几个月, 断缴怎么办]
    required: [参保人]
    optional: [补缴月数, 险种]
  换社保卡:
    description: 补换社保卡
    examples: [社保卡丢了, 换三代卡, 补卡, 卡坏了]
    required: [参保人]
    optional: [合作银行, 领卡日]
entities:
  参保人:
    type: text
    description: 参保人姓名
    examples: [施桂芳, 洪伟, 麻晓燕, 乌云其木格, 江大川, 岳灵, 卢广生, 祝英]
  参保地:
    type: text
    description: 交社保的城市
    examples: [哈尔滨, 襄阳, 南充, 包头, 赣州, 徐州, 天水, 遵义]
  就医地:
    type: text
    description: 去看病的城市
    examples: [北京, 上海, 三亚, 广州, 成都, 天津, 珠海, 西安]
  开始日: {type: date, description: 备案生效日}
  领卡日: {type: date, description: 领卡日期}
  停缴日: {type: date, description: 社保停缴的日期, prefer: past}
  补缴月数: {type: integer, description: 要补几个月}
  已缴年数: {type: integer, description: 已经缴了多少年}
  险种:
    type: choice
    description: 要补的险种
    values:
      养老: []
      医疗: [医保]
      失业: []
    many: true
  合作银行:
    type: choice
    description: 发卡银行
    values:
      工行: []
      农行: []
      中行: []
      建行: []
      邮储: []
