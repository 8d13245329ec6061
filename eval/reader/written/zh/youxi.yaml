name: youxi
description: 手游客服：充值、封号和找回
language: zh
intents:
  充值未到账:
    description: 付了钱没收到东西
    examples: [充了钱没到, 点券没到账, 扣款了没发货, 月卡没生效]
    required: [UID, 充值金额]
    optional: [道具, 充值日期, 渠道, 区服]
  申诉解封:
    description: 账号被封申请解封
    examples: [号被封了, 我没开挂, 凭什么禁言, 申请解封]
    required: [UID]
    optional: [角色名, 区服, 封号日期]
  换绑:
    description: 更换绑定手机
    examples: [换绑手机, 原来的号不用了, 改绑定, 收不到验证码]
    required: [UID, 新手机]
    optional: [旧手机, 旧号可用]
entities:
  UID: {type: pattern, description: 玩家编号, pattern: '\d{9}'}
  角色名:
    type: text
    description: 游戏里的名字
    examples: [一剑霜寒, 奶糖不甜, 孤狼丶, 隔壁老王, Shadow7, 小鱼干, 国服第一鲁班, 醉卧沙场, 今天也很困, 夜雨声烦, 无敌暴龙战士, 阿巴阿巴]
  区服:
    type: text
    description: 所在服务器
    examples: [微信132区, 天空岛, 华东一区, 长安城, S88, 艾欧尼亚, 怀旧服, QQ45区, 亚服, 龙争虎斗, 官服, 桃花坞]
  道具:
    type: text
    description: 购买的物品
    examples: [月卡, 战令, 648礼包, 限定皮肤, 首充礼包, 6480钻石, 通行证, 改名卡, 十连抽券, 成长基金, 坐骑, 新春宝箱]
  充值金额: {type: money, description: 付了多少钱}
  充值日期: {type: date, description: 哪天充的, prefer: past}
  封号日期: {type: date, description: 哪天被封的, prefer: past}
  渠道:
    type: choice
    description: 支付渠道
    values:
      苹果: [App Store]
      微信: []
      支付宝: []
      华为: []
  旧手机: {type: phone, description: 原来绑定的号码}
  新手机: {type: phone, description: 要绑的新号码}
  旧号可用: {type: boolean, description: 旧号码还能不能收短信}
