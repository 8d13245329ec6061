name: dache
description: 网约车叫车和失物找回
language: zh
intents:
  叫车:
    description: 叫车或预约用车
    examples: [帮我叫辆车, 打个车, 约个送机, 我要去火车站]
    required: [起点, 终点]
    optional: [用车日期, 用车时间, 车型, 人数, 拼车]
  找失物:
    description: 找落在车上的东西
    examples: [东西落车上了, 手机忘在后座, 能联系司机吗, 我的包丢了]
    required: [遗失物品]
    optional: [乘车日期, 联系电话]
  费用异议:
    description: 对车费有疑问
    examples: [司机绕路, 怎么这么贵, 多收我钱, 车费不对]
    required: [实付车费]
    optional: [预估车费, 乘车日期]
entities:
  起点:
    type: text
    description: 上车地点
    examples: [国贸三期, 虹桥T2, 浙大玉泉校区, 春熙路, 万象城北门, 省人民医院, 西二旗地铁站, 我家楼下全家, 会展中心, 南锣鼓巷, 汉口站, 香格里拉大堂]
  终点:
    type: text
    description: 下车地点
    examples: [首都机场, 深圳湾口岸, 迪士尼, 杭州东站, 三里屯, 儿童医院, 奥体中心, 白云机场T1, 大雁塔, 阿里西溪园区, 长途汽车站, 798艺术区]
  用车日期: {type: date, description: 哪天用车}
  用车时间: {type: time, description: 几点出发}
  车型:
    type: choice
    description: 车的档次
    values:
      快车: [经济型]
      专车: [舒适型]
      商务车: [七座]
      出租车: [的士]
  人数: {type: integer, description: 乘车人数, min: 1, max: 7}
  拼车: {type: boolean, description: 是否愿意拼车}
  遗失物品:
    type: text
    description: 落在车上的东西
    examples: [黑色双肩包, iPhone, 雨伞, 身份证, 一串钥匙, AirPods, 文件袋, 保温杯, 眼镜, 毛绒玩具, 行李箱, 棕色钱包]
  乘车日期: {type: date, description: 那趟行程的日期, prefer: past}
  联系电话: {type: phone, description: 能联系到乘客的号码}
  预估车费: {type: money, description: 下单时显示的价格}
  实付车费: {type: money, description: 最后扣的钱}
