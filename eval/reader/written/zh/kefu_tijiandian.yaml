name: kefu_tijiandian
description: 疫苗接种门诊
language: zh
intents:
  约接种:
    description: 预约疫苗
    examples: [约疫苗, 打流感针, 预约九价, 孩子该打针了]
    required: [疫苗, 接种人]
    optional: [接种日, 第几针]
  改期:
    description: 更改预约
    examples: [改时间, 那天去不了, 往后推, 换个门诊]
    required: [接种日]
    optional: [门诊, 时段]
  开证明:
    description: 开接种证明
    examples: [开接种证明, 补接种本, 入学查验, 打印记录]
    required: [接种人]
    optional: [邮箱]
entities:
  疫苗:
    type: text
    description: 疫苗名称
    examples: [四价流感, 九价HPV, 带状疱疹疫苗, 乙肝疫苗, 13价肺炎, 水痘疫苗, 狂犬疫苗, 手足口疫苗]
  接种人:
    type: text
    description: 打针的人
    examples: [吴小满, 郑思齐, 刘桂荣, 杨柳, 阿丽亚, 张天佑, Lucas Chen, 何念慈]
  监护人:
    type: text
    description: 陪同的家长
    examples: [吴建国, 郑秀文, 李红, 杨志, 王美玲, 张海涛, 陈静, 何东]
  第几针: {type: integer, description: 这次是第几针}
  年龄: {type: integer, description: 接种人年龄}
  上针日: {type: date, description: 上一针的日期, prefer: past}
  接种日: {type: date, description: 这次预约的日期}
  时段: {type: time, description: 预约时间}
  门诊:
    type: text
    description: 接种门诊
    examples: [望江社区门诊, 区妇幼, 东湖卫生服务中心, 疾控便民门诊, 新华路接种点, 高新分院, 南苑卫生院, 国际旅行保健中心]
  邮箱: {type: email, description: 接收证明的邮箱}
