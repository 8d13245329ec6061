name: banjia
description: 搬家公司
language: zh
intents:
  约搬家:
    description: 预约搬家
    examples: [我要搬家, 叫个货车, 搬家多少钱, 找人搬东西]
    required: [搬出地址, 搬入地址, 搬家日期]
    optional: [出发时间, 车型, 搬运工, 大件, 打包, 搬出楼层, 搬入楼层]
  索赔:
    description: 搬运中损坏索赔
    examples: [东西摔坏了, 搬丢了一个箱子, 家具磕了, 要你们赔]
    required: [损坏物品]
    optional: [索赔额]
entities:
  搬出地址:
    type: text
    description: 从哪搬走
    examples: [双井富力城, 杨浦区控江路, 龙华民治大道, 石牌村, 城中村32栋, 天通苑西三区, 老校区教工楼, 下沙高沙小区, 建设北路三段, 五里店, 马连洼, 白沙洲]
  搬入地址:
    type: text
    description: 搬到哪
    examples: [亦庄金茂府, 松江泗泾, 宝安西乡, 番禺万博, 燕郊, 良渚文化村, 新校区人才房, 中和镇, 照母山, 昌平沙河, 光谷东, 花桥]
  搬出楼层: {type: integer, description: 旧家在几楼, min: 1, max: 60}
  搬入楼层: {type: integer, description: 新家在几楼, min: 1, max: 60}
  搬家日期: {type: date, description: 哪天搬}
  出发时间: {type: time, description: 几点开始}
  车型:
    type: choice
    description: 货车大小
    values:
      小面包: [小面]
      金杯: [中面]
      厢货: [4米2]
  搬运工: {type: integer, description: 要几个师傅, min: 0, max: 10}
  大件:
    type: text
    description: 大件物品
    many: true
    examples: [冰箱, 钢琴, 双人床, 洗衣机, 跑步机, 鱼缸, 衣柜, 保险柜, 按摩椅, 沙发, 麻将机, 电动车]
  打包: {type: boolean, description: 是否需要代打包}
  损坏物品:
    type: text
    description: 被弄坏的东西
    examples: [电视屏幕, 穿衣镜, 餐桌, 显示器, 花盆, 床头柜, 微波炉, 婚纱照, 茶具, 吉他, 书架, 落地灯]
  索赔额: {type: money, description: 要求赔多少}
