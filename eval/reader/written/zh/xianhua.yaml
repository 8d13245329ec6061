name: xianhua
description: 鲜花蛋糕同城配送
language: zh
intents:
  订花:
    description: 订一束花送人
    examples: [订束花, 想给女朋友送花, 来个花篮, 生日送什么花好]
    required: [花材, 收花人, 配送地址, 配送日期]
    optional: [支数, 预算, 配送时间, 贺卡内容, 匿名, 包装色]
  查配送:
    description: 查询鲜花送到没有
    examples: [花送到了吗, 骑手出发没, 她收到没, 查下订单]
    required: [单号]
    optional: []
entities:
  花材:
    type: text
    description: 要的花
    many: true
    examples: [红玫瑰, 向日葵, 康乃馨, 百合, 郁金香, 满天星, 洋桔梗, 绣球, 小雏菊, 芍药, 碎冰蓝, 尤加利叶]
  支数: {type: integer, description: 多少支, min: 1, max: 999}
  收花人:
    type: text
    description: 收花的人
    examples: [林小姐, 王老师, 苏晴, 陈奶奶, Cindy, 赵医生, 许诺, 李总, 周慧敏, 婷婷, 方静怡, 刘护士长]
  配送地址:
    type: text
    description: 送到哪
    examples: [国金中心二期35楼, 实验小学门卫室, 妇幼保健院6病区, 水榭花都3栋, 星海音乐厅后台, 腾讯滨海大厦, 华师西区宿舍, 桂林路120号, 碧水湾别墅, 招商银行城东支行, 夕阳红养老院, 凯悦酒店宴会厅]
  配送日期: {type: date, description: 哪天送}
  配送时间: {type: time, description: 几点送到}
  预算: {type: money, description: 打算花多少钱}
  贺卡内容:
    type: text
    description: 卡片上写的话
    examples: [生日快乐, 老婆辛苦了, 早日康复, 对不起我错了, 开业大吉, 妈妈我爱你, 毕业快乐前程似锦, Happy Anniversary, 老师您辛苦了, 余生请多指教, 恭喜升职, 愿你天天开心]
  匿名: {type: boolean, description: 是否隐瞒送花人}
  包装色:
    type: choice
    description: 包装纸颜色
    values: [粉色, 黑色, 白色, 牛皮纸色, 紫色]
  单号: {type: pattern, description: 订单号, pattern: 'F\d{6}'}
