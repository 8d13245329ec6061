name: kefu_zhuangshi
description: 装饰画与相框定制店
language: zh
intents:
  定制:
    description: 定制挂画或相框
    examples: [定做相框, 印张照片, 买挂画, 做照片墙]
    required: [画名]
    optional: [宽, 高, 框色]
  重做:
    description: 质量问题重做
    examples: [玻璃碎了, 印糊了, 框色不对, 要重做]
    required: [单号]
    optional: [到货框色, 框色]
  催单:
    description: 催制作
    examples: [做好了吗, 催一下, 啥时发, 赶得上吗]
    required: [单号]
    optional: [付款日, 要用日]
entities:
  画名:
    type: text
    description: 画或产品
    examples: [全家福水晶框, 莫奈睡莲, 九宫格照片墙, 山水横幅, 婚纱照油画框, 电表箱遮挡画, 儿童涂鸦装裱, 抽象肌理画]
  宽: {type: integer, description: 宽度，厘米}
  高: {type: integer, description: 高度，厘米}
  幅数: {type: integer, description: 做几幅}
  框色:
    type: choice
    description: 想要的框色
    values:
      原木色: []
      黑色: []
      金色: []
      白色: []
  到货框色:
    type: choice
    description: 收到的框色
    values:
      原木色: []
      黑色: []
      金色: []
      白色: []
  单号: {type: pattern, description: 订单号, pattern: 'H\d{7}'}
  付款日: {type: date, description: 付款日期, prefer: past}
  要用日: {type: date, description: 要用的日期}
  带挂钩: {type: boolean, description: 是否配无痕挂钩}
