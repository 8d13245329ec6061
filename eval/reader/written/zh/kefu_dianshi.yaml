name: kefu_dianshi
description: 电视机厂商热线
language: zh
intents:
  报修:
    description: 电视故障报修
    examples: [电视黑屏, 有声音没图像, 屏幕有线, 开不了机]
    required: [电视型号]
    optional: [故障开始日, 上门日]
  换尺寸:
    description: 退换成别的尺寸
    examples: [电视买小了, 进不了电梯, 换个大的, 尺寸不合适]
    required: [新尺寸]
    optional: [原尺寸]
  退会员:
    description: 影视会员退费
    examples: [会员自动扣费, 退会员, 孩子误开了, 取消连续包月]
    required: [扣费额]
    optional: [扣费日, 账号手机]
entities:
  电视型号:
    type: text
    description: 电视型号
    examples: [海信E8, 雷鸟鹤7, 创维壁纸电视, 小米S Pro, 索尼X90L, 长虹D6, 华为智慧屏V5, TCL Q10K]
  原尺寸: {type: integer, description: 已买的电视尺寸，英寸}
  新尺寸: {type: integer, description: 要换的尺寸，英寸}
  故障开始日: {type: date, description: 故障出现的日期, prefer: past}
  扣费日: {type: date, description: 会员被扣费的日期, prefer: past}
  上门日: {type: date, description: 师傅上门日期}
  扣费额: {type: money, description: 被扣的会员费}
  账号手机: {type: phone, description: 电视账号绑定的手机}
  安装方式:
    type: choice
    description: 摆放方式
    values:
      壁挂: [挂墙]
      座装: [放柜子上]
