name: fuwu_kefang
description: 酒店预订、换房和客房送物
language: zh
intents:
  book_room: {description: 预订客房, examples: [订个房间, 还有空房吗, 我想住两晚, 帮朋友订房], required: [checkIn, checkOut, wantedRoom], optional: [adults, kids, guestName, breakfast]}
  change_room: {description: 住客要求换房, examples: [我要换房, 房间太吵了换一间, 能升级房型吗, 这间住不了], required: [roomNo, wantedRoom], optional: [currentRoom]}
  send_items: {description: 送用品到房间, examples: [送点东西上来, 房间缺毛巾, 再拿两瓶水, 要一双拖鞋], required: [roomNo, supplies]}
entities:
  checkIn: {type: date, description: 入住日期}
  checkOut: {type: date, description: 退房日期}
  currentRoom: {type: choice, description: 现在住的房型, values: {大床房: [大床], 双床房: [标间], 亲子房: [], 套房: []}}
  wantedRoom: {type: choice, description: 想订或想换成的房型, values: {大床房: [大床], 双床房: [标间], 亲子房: [], 套房: []}}
  adults: {type: integer, min: 1, max: 10, description: 成人数}
  kids: {type: integer, min: 0, max: 6, description: 儿童数}
  guestName: {type: text, description: 入住人姓名, examples: [韩雪松, 上官晴, 李默, David Chen, 曹丽娟, 扎西顿珠, 彭宇, 金敏智]}
  breakfast: {type: boolean, description: 是否含早餐}
  roomNo: {type: pattern, pattern: '\d{4}', description: 现住房间号}
  supplies: {type: choice, many: true, description: 要送的用品, values: {浴巾: [], 牙刷: [], 拖鞋: [], 矿泉水: [水], 枕头: [], 衣架: []}}
