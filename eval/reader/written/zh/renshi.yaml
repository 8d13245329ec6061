name: renshi
description: 公司内部的请假、报销和设备申请
language: zh
intents:
  请假:
    description: 提交请假申请
    examples: [我要请假, 明天来不了, 休个年假, 帮我提个假条]
    required: [假别, 开始日期, 结束日期]
    optional: [审批人, 交接人]
  报销:
    description: 提交费用报销
    examples: [报销打车费, 提个报销, 出差的钱怎么报, 垫的钱要报]
    required: [费用类别, 报销金额]
    optional: [发生日期, 项目名称, 有发票, 审批人]
  领设备:
    description: 申请办公设备
    examples: [申请个显示器, 电脑太卡想换, 领个鼠标, 新人要配电脑]
    required: [设备]
    optional: [工号]
entities:
  假别:
    type: choice
    description: 假的种类
    values: [年假, 病假, 事假, 调休, 婚假]
  开始日期: {type: date, description: 假期第一天}
  结束日期: {type: date, description: 假期最后一天}
  审批人:
    type: text
    description: 由谁审批
    examples: [王总, 李经理, 张伟, Grace, 陈总监, 刘主管, 赵部长, 老周, 孙倩, David, 何工, 马主任]
  交接人:
    type: text
    description: 工作交给谁
    examples: [小李, 王萌, 张弛, 阿亮, 陈晨, Lucy, 刘佳, 小杨, 徐鹏, 丁丁, 曹睿, 大伟]
  费用类别:
    type: choice
    description: 费用种类
    values: [交通, 住宿, 餐饮招待, 办公用品, 培训]
  报销金额: {type: money, description: 报多少钱}
  发生日期: {type: date, description: 费用是哪天花的, prefer: past}
  项目名称:
    type: text
    description: 记到哪个项目
    examples: [星火计划, 华东渠道拓展, ERP二期, 年会, 智慧园区, 校招, 双十一大促, A轮融资, 新品发布会, 数据中台, 南网投标, 海外站]
  有发票: {type: boolean, description: 有没有发票}
  设备:
    type: text
    description: 要申请的设备
    many: true
    examples: [显示器, MacBook Pro, 无线鼠标, 键盘, 扩展坞, 耳麦, 笔记本支架, 测试手机, 移动硬盘, 插线板, 摄像头, 数位板]
  工号: {type: pattern, description: 员工工号, pattern: 'E\d{5}'}
