name: kefu_gongjijin
description: 住房公积金热线
language: zh
intents:
  提取:
    description: 提取公积金
    examples: [想取公积金, 租房提取, 怎么提出来, 办提取]
    required: [提取原因]
    optional: [提取金额]
  转移:
    description: 异地转移
    examples: [公积金转过来, 换城市了, 异地转入, 账户合并]
    required: [转出城市, 转入城市]
    optional: []
  提前还贷:
    description: 预约提前还款
    examples: [提前还贷, 想多还一点, 一次还清, 预约还款]
    required: [还款金额]
    optional: [剩余贷款, 办理日期]
entities:
  提取原因:
    type: choice
    description: 提取的事由
    values:
      租房: []
      购房: [买房]
      退休: []
      离职: [辞职]
  提取金额: {type: money, description: 要提取的金额}
  还款金额: {type: money, description: 这次提前还的金额}
  剩余贷款: {type: money, description: 尚欠的贷款本金}
  转出城市:
    type: text
    description: 原来缴存的城市
    examples: [深圳, 太原, 大连, 无锡, 贵阳, 东莞, 洛阳, 乌鲁木齐]
  转入城市:
    type: text
    description: 现在缴存的城市
    examples: [成都, 杭州, 西安, 南昌, 佛山, 昆明, 常州, 呼和浩特]
  办理日期: {type: date, description: 预约办理的日期}
  网点:
    type: text
    description: 办理网点
    examples: [市民中心, 高新管理部, 城东服务大厅, 政务中心三楼, 建行解放路支行, 经开区分中心, 河西营业部, 老城办事处]
  申请人:
    type: text
    description: 申请人姓名
    examples: [邱泽宇, 雷蕾, 端木青, 蔡文姬, 巴特尔, 陆一鸣, 向红, 余晓波]
