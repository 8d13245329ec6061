name: jipiao
description: 航空公司订票、改期和行李
language: zh
intents:
  订机票:
    description: 购买机票
    examples: [订张机票, 飞上海多少钱, 查下航班, 我要买往返票]
    required: [出发城市, 目的城市, 去程日期]
    optional: [回程日期, 舱位, 成人, 儿童, 直飞, 乘机人]
  改期:
    description: 改到别的航班
    examples: [机票改期, 航班取消了帮我改, 换一天飞, 改早一班]
    required: [航班号, 去程日期]
    optional: [乘机人, 座位偏好]
  加行李:
    description: 购买托运行李额
    examples: [行李超重了, 加个托运, 买行李额, 多带一个箱子]
    required: [航班号, 行李重量]
    optional: [乘机人]
entities:
  出发城市:
    type: text
    description: 从哪起飞
    examples: [北京, 上海浦东, 广州, 成都, 昆明, 乌鲁木齐, 大连, 海口, 银川, 温州, 台北, 首尔]
  目的城市:
    type: text
    description: 飞到哪
    examples: [三亚, 深圳, 丽江, 西宁, 哈尔滨, 曼谷, 大阪, 伦敦, 喀什, 桂林, 吉隆坡, 悉尼]
  去程日期: {type: date, description: 出发那天}
  回程日期: {type: date, description: 返回那天}
  舱位:
    type: choice
    description: 舱位等级
    values:
      经济舱: []
      超级经济舱: []
      公务舱: [商务舱]
      头等舱: []
  成人: {type: integer, description: 成人人数, min: 1, max: 9}
  儿童: {type: integer, description: 儿童人数, min: 0, max: 8}
  直飞: {type: boolean, description: 是否只要直飞}
  航班号: {type: pattern, description: 航班号, pattern: '[A-Z]{2}\d{3,4}'}
  乘机人:
    type: text
    description: 乘机人姓名
    examples: [王一诺, 李思远, 张曼, 陈嘉豪, 刘雨桐, ZHANG WEI, 杨紫薇, 黄磊, 赵无极, 周海媚, 买买提·艾力, 慕容雪]
  座位偏好:
    type: choice
    description: 想坐哪
    values: [靠窗, 过道, 前排, 紧急出口]
  行李重量: {type: integer, description: 加购多少公斤, min: 5, max: 100}
