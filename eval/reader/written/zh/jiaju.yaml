name: jiaju
description: 家具定制、配送和补件
language: zh
intents:
  约送装:
    description: 预约家具送货安装
    examples: [沙发什么时候送, 约个送货, 家具可以送了, 安排安装]
    required: [合同号, 送货日]
    optional: [家具, 送货地址, 楼层, 有电梯, 时段]
  补配件:
    description: 缺件或损坏要求补发
    examples: [少了螺丝, 板子磕坏了, 配件不全, 补发个零件]
    required: [家具, 配件]
    optional: [件数, 签收日, 合同号]
  定制询价:
    description: 咨询定做家具
    examples: [想定做个柜子, 能按尺寸做吗, 定制多少钱, 打一套衣柜]
    required: [家具]
    optional: [宽度, 高度, 材质, 预算]
entities:
  合同号: {type: pattern, description: 销售合同号, pattern: 'HT\d{6}'}
  家具:
    type: text
    description: 哪件家具
    examples: [三人布艺沙发, 岩板餐桌, 儿童上下床, 推拉门衣柜, 电视柜, 书桌, 鞋柜, 乳胶床垫, 梳妆台, 榻榻米, 餐边柜, 实木茶几]
  配件:
    type: text
    description: 要补的零件
    examples: [螺丝包, 抽屉滑轨, 铰链, 床板, 拉手, 桌腿, 层板托, 安装说明书, 脚垫, 玻璃门, 靠枕套, 六角扳手]
  件数: {type: integer, description: 补几个, min: 1, max: 99}
  签收日: {type: date, description: 哪天收到的, prefer: past}
  送货日: {type: date, description: 哪天送货}
  时段:
    type: choice
    description: 送货时段
    values: [上午, 下午, 晚上]
  送货地址:
    type: text
    description: 送到哪
    examples: [中海寰宇天下3栋, 碧桂园天玺湾, 新城吾悦华府, 东湖路19号, 世茂璀璨天城, 老城区仓巷8号, 龙光玖钻, 金科集美阳光, 招商雍景湾, 幸福家园二期, 远洋山水, 阳光城檀悦]
  楼层: {type: integer, description: 住几楼, min: 1, max: 80}
  有电梯: {type: boolean, description: 楼里有没有电梯}
  宽度: {type: number, description: 宽，米}
  高度: {type: number, description: 高，米}
  材质:
    type: choice
    description: 板材或木料
    values: [颗粒板, 多层板, 橡木, 胡桃木, 松木]
  预算: {type: money, description: 预算}
