name: kefu_zhiwu
description: 办公楼物业服务台
language: zh
intents:
  报修:
    description: 报修
    examples: [灯坏了, 空调不热, 厕所堵了, 报个修]
    required: [位置, 故障]
    optional: [上门时间]
  加班空调:
    description: 申请加班空调
    examples: [周末开空调, 申请延时, 加班要空调, 延长供暖]
    required: [使用日]
    optional: [开始, 结束]
  门禁卡:
    description: 办门禁卡
    examples: [办门禁, 新员工办卡, 门禁卡丢了, 补卡]
    required: [员工]
    optional: [张数, 公司]
entities:
  位置:
    type: text
    description: 报修或使用的位置
    examples: [18楼男卫生间, 1206会议室, B座茶水间, 9层东侧走廊, 前台区域, 2301机房, 地下一层库房, 15楼开放办公区]
  故障:
    type: choice
    description: 故障类别
    values:
      照明: [灯]
      空调: []
      漏水: []
      门锁: []
      插座: []
    many: true
  上门时间: {type: time, description: 维修上门时间}
  使用日: {type: date, description: 加班用空调的日期}
  开始: {type: time, description: 空调开启时间}
  结束: {type: time, description: 空调关闭时间}
  员工:
    type: text
    description: 办卡的员工
    examples: [赵欣怡, 钱伟, 孙佳明, Anna Schmidt, 周雨, 吴迪, 郑海龙, 山田太郎]
  张数: {type: integer, description: 办几张}
  公司:
    type: text
    description: 租户公司
    examples: [德勤咨询, 星图科技, 华泰保险, 远景律所, 蓝鲸传媒, 中信建投, 米粒教育, 安永设计]
