name: kefu_yinpin
description: 鲜花礼品同城速递
language: zh
intents:
  订花:
    description: 订花
    examples: [订束花, 送玫瑰, 订个花篮, 想送花]
    required: [花束, 送达日]
    optional: [收花人, 送达时间]
  改信息:
    description: 修改配送
    examples: [改地址, 改时间, 收花人写错, 晚点送]
    required: [花单号]
    optional: [配送地点, 送达时间]
  不满意:
    description: 售后投诉
    examples: [花蔫了, 跟图片不一样, 少了几支, 送晚了]
    required: [花束]
    optional: [订的支数, 到的支数]
entities:
  花束:
    type: text
    description: 花束名称
    examples: [卡布奇诺玫瑰, 向日葵混搭, 粉色康乃馨, 开业麦穗花篮, 郁金香抱抱桶, 白色百合, 碎冰蓝, 银柳年宵花]
  订的支数: {type: integer, description: 订单上的支数}
  到的支数: {type: integer, description: 实际收到的支数}
  订花人:
    type: text
    description: 订花人
    examples: [周先生, 林可, 陈嘉豪, 小鱼, 吴桐, David Luo, 沈星, 韩梅]
  收花人:
    type: text
    description: 收花人
    examples: [许安然, 王老师, 宋佳, 姜小白, Nina Guo, 刘玉梅, 白露, 陆总]
  配送地点:
    type: text
    description: 送到哪里
    examples: [平安金融中心52楼, 市一医院护士站, 梧桐里咖啡馆, 阳光海岸7栋, 实验中学南门, 洲际酒店1808, 太古里优衣库, 大剧院后台]
  送达日: {type: date, description: 送达日期}
  送达时间: {type: time, description: 送达时间}
  花单号: {type: pattern, description: 订单号, pattern: 'F\d{6}'}
  匿名: {type: boolean, description: 是否匿名送}
