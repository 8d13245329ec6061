name: kefu_hangkong
description: 航空公司行李与会员服务
language: zh
intents:
  行李延误:
    description: 行李未到或破损
    examples: [行李没出来, 箱子摔坏了, 行李丢了, 查行李]
    required: [行李牌]
    optional: [乘坐航班, 乘机日, 送达地址]
  买行李额:
    description: 购买额外行李
    examples: [加行李, 买托运额, 超重了, 多带一件]
    required: [加购公斤]
    optional: [未来航班, 起飞日]
  补里程:
    description: 补登里程
    examples: [里程没到, 补登, 漏积了, 补里程]
    required: [会员卡]
    optional: [乘坐航班, 乘机日]
entities:
  行李牌: {type: pattern, description: 行李牌号, pattern: '\d{6}'}
  乘坐航班: {type: pattern, description: 已经坐过的航班, pattern: '[A-Z]{2}\d{4}'}
  未来航班: {type: pattern, description: 将要乘坐的航班, pattern: '[A-Z]{2}\d{4}'}
  乘机日: {type: date, description: 已乘航班的日期, prefer: past}
  起飞日: {type: date, description: 将要起飞的日期}
  免费公斤: {type: integer, description: 机票自带的免费行李额}
  加购公斤: {type: integer, description: 要加购的公斤数}
  送达地址:
    type: text
    description: 行李送到哪里
    examples: [全季酒店春熙路店, 朝阳区百子湾路32号, 亚龙湾万豪, 浙大紫金港校区, 会展中心旁的亚朵, 天河区华景新城, 友谊宾馆贵宾楼, 碑林区南院门15号]
  会员卡: {type: pattern, description: 常旅客卡号, pattern: '\d{12}'}
  旅客名:
    type: text
    description: 旅客姓名
    examples: [罗振华, 艾米丽, 金在勋, 李卓然, 帕提古丽, ZHANG WEI, 孔令仪, 赵四海]
