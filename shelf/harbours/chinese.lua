local rules = [[
在岛上定居，与对手交易，为四处漂泊的商船装货。每座房屋 1 分，每座城镇 3 分，每交付一批货 2 分。率先达到目标分（通常为 15）者获胜。

# 登岛

各人依次在一处码头建一座房屋。码头是港口两条栈桥所连的两个角。然后按相反的顺序，各人在任意一个角上建第二座房屋。

这两座房屋各附送一条道路，并从相邻的每块土地各得一份货物。最后登岛的人还多得一份所在港口招牌上的货物。任何时候，两座建筑都不能位于相邻的角上。

# 掷骰

回合开始时掷两枚骰子。标有该点数的土地为所有人出产：角上的每座房屋得 1 份，每座城镇得 2 份。树林产木材，山岩产石板，蓝色花田产亚麻，草甸产蜂蜜，盐田产海盐。数字下的圆点越多，越容易掷出。

- 2 或 12 是涨潮。码头上的建筑获得该港口招牌上的货物。
- 7 是风暴。你可以保留 5 份货物，每占一处码头再多留 2 份，其余必须弃掉。随后有一种货物被冲进潟湖，湖边的建筑获得这种货物。

# 然后，顺序不限

- 用 1 木材和 1 石板修一条道路。它必须连着你的道路或建筑，且不能穿过对手的建筑。
- 用 1 木材、2 亚麻和 1 蜂蜜，在你的道路上建一座房屋。
- 用 2 石板、2 蜂蜜和 2 海盐，把房屋升为城镇。
- 用 4 份同种货物购买 1 份其他货物。如果你在某个港口有建筑，它招牌上的货物只需 2 份。
- 报价：用至多 4 份货物换至多 4 份其他货物，每回合最多三次。对手可以接受、拒绝或还价，你从中选一个，也可以都不选。如果只有一人接受且无人还价，立即成交。
- 如果商船停在你有建筑的港口，向它交货。

30 秒内没有答复的人，在轮到自己之前不会再收到报价。点“全部拒绝”也是如此。

# 商船

商船以任意顺序走遍所有有人定居的港口，然后才会重访。锚标出它的下一站。它航行一个回合，再停泊整整一轮。

商船到港时，在该港有建筑的人各从船舱里秘密拿取任意一份货物。停泊期间，他们各有一次机会，在自己的回合交付它求购的四份货物。

# 结束

打完最后一轮（通常为第 30 轮），对局也会结束，分数最高者获胜。同分时，交货次数多者在前。认输者的建筑留在原处，但不再出产。]]

return {
  Harbours = "港湾",
  ["Settle an island, bargain with your rivals, and load the wandering trader's ship."] = "在岛上定居，与对手讨价还价，为漂泊的商船装货。",
  rules = rules,
  ["Points to win"] = "目标分",
  ["Most rounds"] = "轮数上限",

  -- Asks
  land = "点一处码头，建第一座房屋",
  settle = "点一个角，建第二座房屋",
  first_road = "点一条边，修你的道路",
  start_turn = "轮到你了：请掷骰",
  storm = "风暴来了！请弃掉存不下的货物",
  act = "建造、交易，或结束回合",
  reply = "{seat} 想用 {goods}换你的 {price}",
  await_replies = "对手正在答复",
  pick_deal = "和谁成交？",
  dues = "商船到了你的港口，请选一份赠礼",

  -- Commands and their fields
  throw = "掷骰",
  end_turn = "结束回合",
  deliver = "交货",
  road = "道路",
  house = "房屋",
  town = "城镇",
  buy = "用 {price} {pay}买{get}",
  ["buy.title"] = "购买",
  offer = "报价",
  accept = "接受",
  decline = "拒绝",
  decline_all = "全部拒绝",
  counter = "还价",
  withdraw = "撤回",
  deal = "与 {seat} 成交",
  ["deal.title"] = "成交",
  discard = "弃掉",
  most_plentiful = "替我选",
  give = "你付出",
  get = "你得到",
  pay = "支付 4 份；自己港口有售则 2 份",
  price = "价格",
  lose = "你失去",
  at = "位置",

  -- Refusals
  ["choose exactly {n}"] = "请恰好选 {n} 份",
  ["choose something to give and something to get"] = "付出和得到的货物都要选",
  ["at most {n} each way"] = "每一方最多 {n} 份",
  ["{good} is on both sides"] = "两边都有{good}",

  -- Goods and places
  timber = "木材",
  slate = "石板",
  flax = "亚麻",
  honey = "蜂蜜",
  salt = "海盐",
  ["timber.card"] = "木材",
  ["slate.card"] = "石板",
  ["flax.card"] = "亚麻",
  ["honey.card"] = "蜂蜜",
  ["salt.card"] = "海盐",
  nothing = "无",
  ["{n} {good}"] = "{n} {good}",
  ["{good} on {n}"] = "{good} {n} 点",
  ["By {lands}"] = "邻接{lands}",
  ["Towards {lands}"] = "通往{lands}",
  ["the lagoon"] = "潟湖",
  ["North Harbour"] = "北港",
  ["North-east Harbour"] = "东北港",
  ["South-east Harbour"] = "东南港",
  ["South Harbour"] = "南港",
  ["South-west Harbour"] = "西南港",
  ["North-west Harbour"] = "西北港",

  -- The log
  ["{seat} lands at {harbour}"] = "{seat} 在{harbour}登岛",
  ["{seat} builds a road"] = "{seat} 修了一条道路",
  ["{seat} builds a house"] = "{seat} 建了一座房屋",
  ["{seat} builds a town"] = "{seat} 建了一座城镇",
  ["{seat} throws {n}"] = "{seat} 掷出 {n}",
  ["{seat} throws {n}: high tide in the harbours"] = "{seat} 掷出 {n}：港口涨潮",
  ["{seat} throws 7: a storm!"] = "{seat} 掷出 7：风暴来了！",
  ["{seat} loses {n} to the storm"] = "{seat} 在风暴中损失 {n} 份货物",
  ["You gave up {goods}"] = "你弃掉了 {goods}",
  ["The storm washes {good} into the lagoon"] = "风暴把{good}冲进了潟湖",
  ["{seat} collects {goods}"] = "{seat} 获得 {goods}",
  ["{seat} buys 1 {good} for {n} {paid}"] = "{seat} 用 {n} {paid}买了 1 {good}",
  ["{seat} offers {goods} for {price}"] = "{seat} 想用 {goods}换 {price}",
  ["{seat} accepts"] = "{seat} 接受",
  ["{seat} declines"] = "{seat} 拒绝",
  ["{seat} wants no more offers this round"] = "{seat} 这一轮不再听报价",
  ["{seat} does not reply"] = "{seat} 没有答复",
  ["{seat} counters with {goods} for {price}"] = "{seat} 还价：用 {goods}换 {price}",
  ["{seat} makes no trade"] = "{seat} 没有成交",
  ["{seat} trades {goods} to {other_seat} for {price}"] = "{seat} 用 {goods}向 {other_seat} 换得 {price}",
  ["{seat} ends the turn"] = "{seat} 结束回合",
  ["The trader sails for {harbour}, and wants {goods}"] = "商船驶向{harbour}，求购 {goods}",
  ["The trader drops anchor at {harbour}"] = "商船在{harbour}下锚",
  ["{seat} takes a good from the trader's hold"] = "{seat} 从船舱里拿了一份货物",
  ["You took {good}"] = "你拿了{good}",
  ["{seat} delivers {goods} to the trader, for {n} points"] = "{seat} 向商船交付 {goods}，得 {n} 分",

  -- Endings
  ["{seat} reaches the goal of {n} points"] = "{seat} 达到了 {n} 分的目标",
  ["The season is over after {n} rounds"] = "{n} 轮已满，航季结束",
  ["Everybody else has left the island"] = "其他人都已离岛",

  -- The table
  Points = "分数",
  Goods = "货物",
  ["Safe in a storm"] = "风暴中可留",
  Cargoes = "交货次数",
  ["Your goods"] = "你的货物",
  ["A {building} costs {goods}"] = "{building}需要 {goods}",
  ["The trader"] = "商船",
  ["The trader lies at {harbour}, and goes on to {bound}"] = "商船停在{harbour}，下一站是{bound}",
  ["The trader is bound for {harbour}"] = "商船正驶向{harbour}",
  ["Trader wants"] = "商船求购",
  ["for {n} points"] = "可得 {n} 分",
  Delivered = "已交货",
  ["Stays {n} turns"] = "还停 {n} 回合",
  ["Last call"] = "即将起航",
  ["On her way"] = "航行中",
  ["Storm!"] = "风暴！",
  ["Give up {n}"] = "弃掉 {n} 份",
  ["No yield"] = "没有出产",
  ["You get"] = "你得到",
  ["You give"] = "你付出",
  ["{seat}: {goods} for your {price}"] = "{seat}：用 {goods}换你的 {price}",
  Offered = "出让",
  Wanted = "求换",
  ["Round {n}"] = "第 {n} 轮",
  ["Last round!"] = "最后一轮！",
  ["Goal: {n}"] = "目标 {n} 分",
}
