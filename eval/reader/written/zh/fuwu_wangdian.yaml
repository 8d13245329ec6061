name: fuwu_wangdian
description: 银行转账、卡片挂失和网点取现预约
language: zh
intents:
  转账: {description: 给别人转钱, examples: [我要转账, 帮我汇笔钱, 打钱给房东, 预约转账], required: [收款人, 转账金额], optional: [付款账户, 办理日期, 短信通知]}
  挂失: {description: 银行卡丢失后挂失补卡, examples: [卡丢了, 我要挂失, 钱包被偷了, 补办一张卡], required: [丢失的卡], optional: [丢失日期, 网点]}
  预约取现: {description: 预约到网点取大额现金, examples: [预约取钱, 要取大额现金, 约个柜台取款, 想取十万], required: [取现金额, 网点, 办理日期], optional: [到店时间, 付款账户]}
entities:
  收款人: {type: text, description: 收钱一方的户名, examples: [孟凡, 宏达装饰有限公司, 李桂英, 东方朔, 向阳幼儿园, 乔丽, 武志鹏, 申小雨]}
  转账金额: {type: money, description: 要转出的钱}
  取现金额: {type: money, description: 要取的现金}
  付款账户: {type: choice, description: 从哪张卡出钱, values: [工资卡, 储蓄卡, 理财卡, 社保卡]}
  丢失的卡: {type: choice, description: 丢了的是哪张卡, values: [工资卡, 储蓄卡, 理财卡, 社保卡]}
  办理日期: {type: date, description: 希望哪天转账或取款}
  丢失日期: {type: date, prefer: past, description: 卡是哪天丢的}
  网点: {type: text, description: 要去的支行, examples: [城东支行, 中关村支行, 市分行营业部, 滨湖支行, 大学城网点, 南门支行, 高新区支行, 建设路支行]}
  到店时间: {type: time, description: 几点到网点}
  短信通知: {type: boolean, description: 是否短信通知收款人}
