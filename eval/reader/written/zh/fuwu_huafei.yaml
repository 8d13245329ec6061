name: fuwu_huafei
description: 手机运营商的套餐、充值和账单
language: zh
intents:
  换套餐: {description: 更换套餐或增减附加业务, examples: [我想换套餐, 流量不够用想升级, 换个便宜的, 开个来电显示], required: [本机号码, 新套餐], optional: [现套餐, 附加业务, 生效日]}
  充话费: {description: 给号码充值, examples: [充个话费, 帮家人交费, 停机了要充值, 充一百], required: [充值号码, 充值额], optional: [要发票]}
  账单申诉: {description: 对扣费有异议, examples: [乱扣费, 这笔钱是什么, 话费不对, 多扣了我钱], required: [本机号码, 争议金额], optional: [扣费日]}
entities:
  本机号码: {type: phone, description: 用户自己的手机号}
  充值号码: {type: phone, description: 要给哪个号充值}
  现套餐: {type: choice, description: 正在用的套餐, values: [青春卡, 畅享版, 全家享, 孝心卡, 保号套餐]}
  新套餐: {type: choice, description: 想换成的套餐, values: [青春卡, 畅享版, 全家享, 孝心卡, 保号套餐]}
  附加业务: {type: choice, many: true, description: 要开通的附加业务, values: [来电显示, 彩铃, 国际漫游, 夜间流量, 骚扰拦截]}
  生效日: {type: date, description: 新套餐开始的日期}
  扣费日: {type: date, prefer: past, description: 被扣钱的日期}
  充值额: {type: money, description: 要充多少钱}
  争议金额: {type: money, description: 认为扣错的钱}
  要发票: {type: boolean, description: 充值是否开票}
