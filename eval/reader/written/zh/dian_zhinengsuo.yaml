name: dian_zhinengsuo
description: 智能门锁官方店，含送装服务
language: zh
intents:
  约安装:
    description: 预约或改约安装
    examples: [锁到了来装一下, 约安装师傅, 改个安装时间, 啥时候能装]
    required: [安装日, 安装地址]
    optional: [锁型号, 上门钟点, 附加服务, 联系人]
  报故障:
    description: 门锁故障申请售后
    examples: [指纹识别不了, 锁打不开, 一直报警, 屏幕不亮了]
    required: [锁型号]
    optional: [购入日, 故障出现日]
  退费:
    description: 退还多收的费用
    examples: [师傅乱收费, 多扣的钱退我, 安装费要退, 重复付款了]
    required: [应退]
    optional: [已付]
  买锁:
    description: 购买新锁
    examples: [想换把指纹锁, 再买一把, 推荐个门锁, 我要下单]
    required: [锁型号]
    optional: [把数, 附加服务]
entities:
  锁型号: {type: text, description: 门锁的型号或叫法, examples: [人脸锁F3, 掌静脉Pro, 半自动指纹锁, 猫眼大屏款, 公寓密码锁, 守护者K9, 玻璃门锁, 全自动推拉款]}
  购入日: {type: date, prefer: past, description: 买锁的日期}
  故障出现日: {type: date, prefer: past, description: 开始出毛病的日期}
  安装日: {type: date, description: 师傅来装的日期}
  上门钟点: {type: time, description: 几点上门}
  安装地址: {type: text, description: 装锁的地址, examples: [融创玖玺台3栋2101, 青年路102号, 恒大名都15号楼, 南湖雅苑二区6单元, 江汉区唐家墩路9号, 铁路新村44栋, 绿地中央广场C座, 东风小区8排2号]}
  联系人: {type: text, description: 现场联系人, examples: [许文强, 邱老师, 夏侯琳, 白玉梅, 宋先生, 巴特尔, 范小雨, 杜国庆]}
  已付: {type: money, description: 已经付出去的金额}
  应退: {type: money, description: 应当退回的金额}
  把数: {type: integer, description: 买几把}
  附加服务: {type: choice, many: true, description: 另加的服务, values: {拆旧锁: [], 扩孔: [], 延保: [], 联网调试: [配网]}}
