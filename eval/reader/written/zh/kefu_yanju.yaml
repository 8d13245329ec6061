name: kefu_yanju
description: 燃气灶热水器门店
language: zh
intents:
  购机:
    description: 购买
    examples: [买热水器, 想换灶, 下单烟机, 烟灶套装]
    required: [机器]
    optional: [升数, 气源, 送装日]
  换气源:
    description: 气源不对换货
    examples: [气源买错, 点不着火, 要换液化气的, 气种不对]
    required: [家里气源]
    optional: [气源]
  保修:
    description: 保修
    examples: [打不着火, 水不热, 烟机不吸, 报修]
    required: [机器]
    optional: [安装于, 上门日]
entities:
  机器:
    type: text
    description: 产品
    examples: [零冷水热水器, 侧吸油烟机, 猛火双灶, 集成灶, 壁挂炉, 小厨宝, 嵌入式蒸烤箱, 强排热水器]
  升数: {type: integer, description: 热水器升数}
  卫生间数: {type: integer, description: 家里几个卫生间}
  气源:
    type: choice
    description: 所购机器适用的气源
    values:
      天然气: []
      液化气: [罐装气]
  家里气源:
    type: choice
    description: 家里实际用的气
    values:
      天然气: [管道气]
      液化气: [罐装气]
  安装于: {type: date, description: 安装的日期, prefer: past}
  送装日: {type: date, description: 新机送装日期}
  上门日: {type: date, description: 维修上门日期}
  地址:
    type: text
    description: 地址
    examples: [沿江路88号, 永康小区7栋, 城北安置房B区, 名仕豪庭1601, 镇政府对面自建房, 桂花巷3号, 铁建国际城, 书香苑2单元]
  价钱: {type: money, description: 成交价}
