name: kefu_kuaidi
description: 快递公司官方热线
language: zh
intents:
  催派:
    description: 催件查件
    examples: [快递不动了, 催一下, 到哪了, 怎么还不派送]
    required: [运单]
    optional: [寄出日]
  改派:
    description: 改派送信息
    examples: [改地址, 换个时间派, 转寄, 改电话]
    required: [运单]
    optional: [改派地址, 派送日, 收件电话]
  索赔:
    description: 丢损索赔
    examples: [件丢了, 东西摔坏, 要赔偿, 申请理赔]
    required: [运单, 物品]
    optional: [声明价值, 索赔额]
entities:
  运单: {type: pattern, description: 运单号, pattern: 'JD\d{10}'}
  物品:
    type: text
    description: 包裹里的东西
    examples: [一台显示器, 茶具, 合同原件, 两瓶红酒, 羽绒被, 腊肠, 相机镜头, 毕业证]
  寄出日: {type: date, description: 寄件日期, prefer: past}
  派送日: {type: date, description: 希望派送的日期}
  改派地址:
    type: text
    description: 改派到的地址
    examples: [高新区锦业路1号, 东湖街道办事处, 幸福小区南门驿站, 海淀区上地十街10号, 虹口区四川北路88弄, 建材市场C区17号, 第三中学传达室, 观澜湖公寓2栋]
  寄件电话: {type: phone, description: 寄件人电话}
  收件电话: {type: phone, description: 收件人电话}
  声明价值: {type: money, description: 寄件时保价的金额}
  索赔额: {type: money, description: 要求赔偿的金额}
