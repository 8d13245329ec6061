name: kefu_dingzhigui
description: 全屋定制家具跟单
language: zh
intents:
  催工期:
    description: 查询生产进度
    examples: [柜子做好没, 工期到哪了, 啥时候能装, 催一下]
    required: [合同编号]
    optional: [签约日]
  改方案:
    description: 修改设计
    examples: [改柜门颜色, 想加个抽屉, 方案要改, 换板材]
    required: [柜体]
    optional: [新门色, 五金]
  约安装:
    description: 预约安装
    examples: [约安装, 哪天来装, 改安装日, 安排师傅进场]
    required: [进场日]
    optional: [设计师]
entities:
  合同编号: {type: pattern, description: 合同编号, pattern: 'HT\d{6}'}
  柜体:
    type: text
    description: 涉及的柜子
    examples: [主卧衣柜, 玄关鞋柜, 餐边柜, 电视柜, 阳台洗衣柜, 儿童房书桌柜, 橱柜吊柜, 榻榻米]
  原门色:
    type: text
    description: 合同上的柜门颜色
    examples: [暖白, 浅胡桃, 高级灰, 奶咖色, 原木色, 肤感白, 烟熏橡木, 燕麦色]
  新门色:
    type: text
    description: 想改成的柜门颜色
    examples: [奶油白, 黑胡桃, 豆沙绿, 云雾灰, 樱桃木色, 杏仁色, 哑光黑, 藕粉]
  五金:
    type: choice
    description: 加配的五金
    values:
      灯带: []
      裤架: []
      拉篮: []
      反弹器: []
      穿衣镜: []
    many: true
  签约日: {type: date, description: 签合同的日期, prefer: past}
  进场日: {type: date, description: 安装进场日期}
  设计师:
    type: text
    description: 负责的设计师
    examples: [小邵, 阮工, Kelly, 毛老师, 丁晨, 阿哲, 梁设计, 文文]
  增项款: {type: money, description: 改方案增加的费用}
