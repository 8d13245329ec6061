name: dian_baowenbei
description: 保温杯水具店，可刻字、可企业采购
language: zh
intents:
  选购:
    description: 买杯子
    examples: [买个保温杯, 订一批杯子, 给孩子挑个水壶, 再来一个]
    required: [cup]
    optional: [cupCount, engraveName, colorNew, arriveBy]
  换货:
    description: 换颜色或换新
    examples: [不保温要换, 换个颜色, 掉漆了换一个, 发错色了]
    required: [orderNo]
    optional: [cup, colorOld, colorNew, boughtAt]
  补配件:
    description: 补寄杯盖密封圈等
    examples: [密封圈丢了, 想配个盖子, 吸管咬坏了, 少了茶漏]
    required: [parts]
    optional: [cup, consignee, boughtAt]
  要发票:
    description: 开具发票
    examples: [开个发票, 需要报销, 发票发我邮箱, 补开票]
    required: [orderNo, company]
    optional: [mail]
entities:
  orderNo: {type: pattern, pattern: 'B\d{4}-\d{4}', description: 订单号}
  cup: {type: text, description: 杯子款式, examples: [纯钛保温杯, 儿童吸管杯, 茶水分离杯, 大肚运动壶, 焖烧罐, 随行咖啡杯, 智能显温杯, 家用暖水壶]}
  cupCount: {type: integer, description: 买几个}
  colorOld: {type: choice, description: 手里杯子的颜色, values: [白色, 黑色, 蓝色, 粉色, 绿色]}
  colorNew: {type: choice, description: 要寄出的颜色, values: [白色, 黑色, 蓝色, 粉色, 绿色]}
  engraveName: {type: text, description: 刻在杯身上的名字, examples: [王梓涵, 李老师, Sophie, 张建军, 果果, 刘亦辰, 老陈, 宇文轩]}
  consignee: {type: text, description: 快递收件人, examples: [胡静, 康永强, 迪丽娜尔, 毛小兵, 尹秀娟, 纪晓东, 游佳, 皇甫平]}
  parts: {type: choice, many: true, description: 要补的配件, values: {密封圈: [胶圈], 杯盖: [盖子], 吸管: [], 茶漏: [滤网], 背带: []}}
  boughtAt: {type: date, prefer: past, description: 购买时间}
  arriveBy: {type: date, description: 需要到货的时间}
  company: {type: text, description: 发票上的单位名, examples: [晨光教育咨询, 武汉长江设计院, 安泰保险青岛分公司, 博雅培训学校, 合肥启明软件, 仁和口腔门诊部, 大连远洋货代, 绿源环保科技]}
  mail: {type: email, description: 收发票的邮箱}
