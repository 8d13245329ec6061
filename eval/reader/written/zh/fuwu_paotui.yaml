name: fuwu_paotui
description: 同城跑腿的帮送、帮买和订单问题
language: zh
intents:
  帮送: {description: 把东西从一处送到另一处, examples: [帮我送个东西, 叫个跑腿取件, 同城急送, 把钥匙送过去], required: [物品, 取货地址, 收货地址], optional: [取件时间, 送达时间, 小费, 专人直送]}
  帮买: {description: 让骑手代买, examples: [帮我买点东西, 代买药, 去超市带一下, 帮忙买杯咖啡], required: [物品, 收货地址], optional: [取货地址, 份数, 垫付上限, 送达时间]}
  催单: {description: 查询或催促订单, examples: [骑手到哪了, 怎么还没送到, 催一下, 半天没人接单], required: [订单号], optional: [小费]}
entities:
  物品: {type: text, description: 要送或要买的东西, examples: [车钥匙, 生日蛋糕, 布洛芬, 笔记本电脑, 冰美式, 户口本, 猫砂, 小笼包]}
  取货地址: {type: text, description: 去哪里取或买, examples: [永辉超市, 嘉里中心前台, 老百姓大药房, 翠湖天地3号楼, 鲍师傅, 瑞幸软件园店, 民生路28号, 南门菜场]}
  收货地址: {type: text, description: 送到哪里, examples: [金地格林6栋, 第五中学门卫室, 腾飞大厦1208, 东站进站口, 妇幼医院5楼, 如家酒店306, 长安路99号, 桃源居12幢]}
  取件时间: {type: time, description: 几点去取}
  送达时间: {type: time, description: 最晚几点送到}
  份数: {type: integer, min: 1, max: 50, description: 买几份}
  垫付上限: {type: money, description: 骑手最多垫多少钱}
  小费: {type: money, description: 额外给骑手的钱}
  专人直送: {type: boolean, description: 是否一对一直送不拼单}
  订单号: {type: pattern, pattern: 'T\d{6}', description: 跑腿订单号}
