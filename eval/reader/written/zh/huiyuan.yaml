name: huiyuan
description: 视频网站会员服务
language: zh
intents:
  开会员:
    description: 购买会员
    examples: [开个会员, 想充VIP, 怎么买年卡, 有兑换码怎么用]
    required: [会员类型, 时长]
    optional: [连续包月, 兑换码, 账号]
  退扣费:
    description: 对自动扣费要求退款
    examples: [怎么又扣我钱, 取消自动续费退钱, 我没同意续费, 乱扣费]
    required: [账号, 扣费金额]
    optional: [扣费日期, 连续包月]
  播放问题:
    description: 视频放不了
    examples: [一直转圈, 看不了, 没有声音, 投屏失败]
    required: [片名]
    optional: [设备, 现象]
entities:
  账号: {type: email, description: 登录邮箱}
  会员类型:
    type: choice
    description: 会员档次
    values: [黄金, 白金, 星钻, 学生]
  时长:
    type: choice
    description: 买多久
    values:
      一个月: []
      三个月: [一季]
      一年: []
  连续包月: {type: boolean, description: 是否自动续费}
  兑换码: {type: pattern, description: 兑换码, pattern: '[A-Z]{4}-\d{4}'}
  扣费金额: {type: money, description: 被扣的钱}
  扣费日期: {type: date, description: 哪天扣的, prefer: past}
  片名:
    type: text
    description: 正在看的节目
    examples: [狂飙, 甄嬛传, 庆余年2, 小猪佩奇, 繁花, 海贼王, 歌手, 漫长的季节, 英超直播, 武林外传, 种地吧, Friends]
  设备:
    type: text
    description: 用什么设备看
    examples: [小米电视, iPad, 华为手机, 极米投影仪, 笔记本, 天猫魔盒, 车机, 安卓平板, 海信电视, iPhone 13, 台式机, Apple TV]
  现象:
    type: choice
    description: 什么问题
    values: [卡顿, 黑屏, 没声音, 字幕错位, 还有广告]
