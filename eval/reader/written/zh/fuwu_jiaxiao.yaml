name: fuwu_jiaxiao
description: 驾校约车、换教练和约考
language: zh
intents:
  约练车: {description: 预约练车, examples: [想约练车, 明天有车吗, 约两个学时, 排一下课], required: [练车日], optional: [开始时间, 学时, 接送点]}
  换教练: {description: 更换教练, examples: [我要换教练, 能换个人教吗, 不想跟他学了, 调个教练], required: [现教练], optional: [新教练]}
  约考试: {description: 预约考试, examples: [帮我约考, 报科二, 想补考, 什么时候能考], required: [报考科目, 考试日], optional: [已过科目]}
entities:
  练车日: {type: date, description: 哪天练车}
  考试日: {type: date, description: 想哪天考试}
  开始时间: {type: time, description: 几点开始练}
  学时: {type: integer, min: 1, max: 8, description: 这次练几个学时}
  接送点: {type: text, description: 班车在哪接, examples: [师院北门, 大润发门口, 地铁龙江站, 人民广场, 东风桥, 汽车西站, 金桥小区, 工业园南门]}
  现教练: {type: text, description: 目前的教练, examples: [王教练, 老赵, 李国庆, 孙教练, 马师傅, 小周, 陈教练, 杜海]}
  新教练: {type: text, description: 想换成的教练, examples: [刘教练, 张敏, 何教练, 老郭, 吴师傅, 林教练, 徐志刚, 高教练]}
  报考科目: {type: choice, description: 要考的科目, values: {科目一: [科一], 科目二: [科二], 科目三: [科三], 科目四: [科四]}}
  已过科目: {type: choice, description: 最近通过的科目, values: {科目一: [科一], 科目二: [科二], 科目三: [科三], 科目四: [科四]}}
