name: kefu_kuandai2
description: 有线电视与宽带营业厅
language: zh
intents:
  移机:
    description: 宽带移机
    examples: [搬家迁宽带, 移机, 换地址装, 宽带搬走]
    required: [原址, 新址]
    optional: [上门日期]
  提速:
    description: 宽带提速
    examples: [网太慢想提速, 升千兆, 改带宽, 提速]
    required: [目标带宽]
    optional: [当前带宽, 月费]
  报障:
    description: 故障报修
    examples: [断网了, 电视没信号, 光猫红灯, 网老掉]
    required: [宽带号]
    optional: [断网日, 联系号码]
  销户:
    description: 销户退设备
    examples: [不用了销户, 拆机, 注销宽带, 退光猫]
    required: [宽带号]
    optional: [退还设备]
entities:
  宽带号: {type: pattern, description: 宽带账号, pattern: 'KD\d{7}'}
  原址:
    type: text
    description: 现在装宽带的地址
    examples: [莲花小区4栋, 朝阳路12号, 电厂家属区, 龙腾苑六区, 西关大街81号, 金色港湾2期, 大学城教师村, 北辰里9门]
  新址:
    type: text
    description: 要迁去的地址
    examples: [云栖澜山7幢, 滨湖路200号, 中建御景星城, 东方一品3栋, 新天地公寓1506, 翠林漫步, 凤栖路6号院, 碧水湾西区]
  当前带宽: {type: integer, description: 现在的带宽，兆}
  目标带宽: {type: integer, description: 想要的带宽，兆}
  月费: {type: money, description: 每月费用}
  断网日: {type: date, description: 故障开始的日期, prefer: past}
  上门日期: {type: date, description: 师傅上门的日期}
  联系号码: {type: phone, description: 联系电话}
  退还设备:
    type: choice
    description: 要退还的设备
    values:
      光猫: []
      机顶盒: []
      路由器: []
      遥控器: []
    many: true
