name: kuajing
description: 海淘转运与清关
language: zh
intents:
  申请转运:
    description: 把仓库里的包裹寄回国
    examples: [包裹到仓了帮我发, 申请发货, 合箱寄回国, 走哪个渠道发]
    required: [包裹号, 收货城市]
    optional: [内件, 申报价值, 线路, 增值服务, 重量]
  清关咨询:
    description: 包裹卡在海关
    examples: [一直清关中, 被税了, 海关扣了, 要传身份证吗]
    required: [包裹号]
    optional: [税金, 到港日期, 证件姓名]
entities:
  包裹号: {type: pattern, description: 转运包裹号, pattern: '[A-Z]{2}\d{7}CN'}
  内件:
    type: text
    description: 包裹里的东西
    many: true
    examples: [奶粉, 保健品, 手办, 运动鞋, 咖啡豆, 黑胶唱片, 电饭煲, 包包, 面膜, 钓鱼竿, 乐高, 巧克力]
  发货国:
    type: text
    description: 从哪国发
    examples: [日本, 美国, 德国, 澳洲, 韩国, 英国, 法国, 加拿大, 荷兰, 新西兰, 泰国, 瑞士]
  收货城市:
    type: text
    description: 寄到哪个城市
    examples: [上海, 成都, 温州, 沈阳, 佛山, 长沙, 合肥, 乌鲁木齐, 泉州, 南通, 太原, 贵阳]
  申报价值: {type: money, description: 申报的货值}
  税金: {type: money, description: 海关要收的税}
  线路:
    type: choice
    description: 运输线路
    values: [空运, 海运, 包税专线, EMS]
  增值服务:
    type: choice
    description: 附加处理
    many: true
    values: [加固, 拍照, 去鞋盒, 取出发票, 保险]
  重量: {type: number, description: 重量，公斤}
  到港日期: {type: date, description: 哪天到的口岸, prefer: past}
  证件姓名:
    type: text
    description: 清关用的身份证姓名
    examples: [陈嘉怡, 王博文, 李梦瑶, 张俊杰, 刘诗涵, 杨光, 黄蓉, 周子墨, 吴佩珊, 徐来, 孙可, 马骁]
