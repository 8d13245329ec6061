name: kefu_hongbei
description: 烘焙原料与模具店
language: zh
intents:
  进货:
    description: 订原料
    examples: [订黄油, 进点面粉, 要淡奶油, 补货]
    required: [原料, 件数]
    optional: [到货日, 冷链]
  临期:
    description: 临期或变质售后
    examples: [快过期了, 奶油结块, 化了, 日期不好]
    required: [原料]
    optional: [生产日, 收货日, 补偿]
  换模具:
    description: 换模具尺寸
    examples: [模具买错, 换八寸, 尺寸不对, 换个大的]
    required: [要的寸数]
    optional: [买的寸数]
entities:
  原料:
    type: text
    description: 原料或器具
    examples: [安佳黄油, 铁塔淡奶油, 低筋粉, 马斯卡彭, 耐烤巧克力豆, 吉利丁片, 杏仁粉, 活底戚风模]
  件数: {type: integer, description: 订几件}
  买的寸数: {type: integer, description: 手里模具的寸数}
  要的寸数: {type: integer, description: 想换的寸数}
  生产日: {type: date, description: 包装上的生产日期, prefer: past}
  收货日: {type: date, description: 收货日期, prefer: past}
  到货日: {type: date, description: 希望到货日期}
  冷链: {type: boolean, description: 是否走冷链}
  补偿: {type: money, description: 补偿金额}
  店铺:
    type: text
    description: 收货的店
    examples: [甜心小屋, 麦香园二店, 阿May私房, 半糖工作室, 谷语面包, 一口酥老铺, 云朵甜品, 小麦与盐]
