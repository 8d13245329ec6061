name: zhengwu
description: 政务服务大厅预约与进度查询
language: zh
intents:
  预约办事:
    description: 预约到大厅办业务
    examples: [想办护照, 预约个号, 身份证到期了, 居住证怎么办]
    required: [事项, 大厅, 预约日期]
    optional: [预约时间, 申请人, 户籍地, 现居地, 代办]
  查进度:
    description: 查询办件进度
    examples: [办好了吗, 证什么时候下来, 查下审批进度, 材料交了没动静]
    required: [受理号]
    optional: [事项, 提交日期, 邮寄]
entities:
  事项:
    type: text
    description: 要办的事
    examples: [换身份证, 护照, 港澳通行证, 居住证, 公积金提取, 营业执照, 社保转移, 结婚登记, 不动产过户, 新生儿落户, 驾驶证换证, 无犯罪记录证明]
  大厅:
    type: text
    description: 办事地点
    examples: [市民中心, 东城政务大厅, 高新区分中心, 出入境接待大厅, 街道便民服务站, 车管所, 行政审批局, 河西派出所, 民政局, 社保局二楼, 南区服务中心, 税务大厅]
  申请人:
    type: text
    description: 申请人姓名
    examples: [王志刚, 李娜, 张国华, 陈雨, 刘思彤, 杨建, 黄小玲, 赵振宇, 古丽娜尔, 周宁, 吴桐, 徐海]
  户籍地:
    type: text
    description: 户口所在地
    examples: [河南驻马店, 四川南充, 黑龙江绥化, 湖南邵阳, 安徽六安, 江西赣州, 甘肃天水, 本市, 广西玉林, 山东菏泽, 贵州毕节, 湖北黄冈]
  现居地:
    type: text
    description: 现在住在哪
    examples: [深圳龙华, 北京昌平, 杭州余杭区, 上海松江, 东莞虎门, 苏州吴江, 广州白云区, 厦门湖里, 成都双流, 宁波北仑, 佛山南海, 天津滨海新区]
  预约日期: {type: date, description: 哪天去}
  预约时间: {type: time, description: 几点去}
  代办: {type: boolean, description: 是否由别人代办}
  受理号: {type: pattern, description: 受理编号, pattern: 'SL\d{8}'}
  提交日期: {type: date, description: 哪天交的材料, prefer: past}
  邮寄: {type: boolean, description: 办好后是否邮寄}
