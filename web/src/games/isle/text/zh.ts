import { number as n } from '../../../text/language';
import type { en } from './en';
import { help } from './zh-help';
import { effects, idle, names } from './zh-pieces';
import { deeds, log, outlooks, payments, refusals } from './zh-sentences';

export const zh: typeof en = {
  name: '仙岛',
  chart: '净资产',
  names,
  effects,
  idle,
  log,
  payments,
  deeds,
  refusals,
  help,
  plot: (street, nth) => `${street} ${nth} 号`,
  steps: (steps) => `${steps} 步`,
  points: (points) => `${points} 积分`,
  turnsLeft: (turns) => `还剩 ${turns} 回合`,
  daysLeft: (days) => `还剩 ${days} 天`,
  wholeNumber: (most) => `请输入 1 至 ${n(most)} 之间的整数。`,
  level: (level) => (level ? `${level} 级` : '空地'),
  groups: {
    cards: '卡牌',
    tools: '道具',
    spirits: '仙灵',
    wanderers: '岛民',
    weather: '天气',
    squares: '格子',
  },

  prompt: {
    waiting: (who) => `等待 ${who.join('、')}`,
    moving: (name) => `${name} 正在行动`,
    turn: '轮到你了',
    lastTurn: '你的最后一回合',
    roll: (dice, only) => (only ? '掷骰子' : `掷 ${dice} 颗骰子`),
    crawl: '爬一格',
    turnHint: (cards, tools) => {
      if (cards && tools) return '也可以先出一张牌，或使用道具。';
      if (cards || tools) return `也可以先${cards ? '出一张牌' : '使用道具'}。`;
      return '掷骰子，往前走。';
    },
    labelled: (name, words) => `${name}：${words}`,
    fork: '走哪条路？',
    stepsLeft: (steps) => `还要走 ${steps} 步。`,
    compass: ['向东', '向东南', '向南', '向西南', '向西', '向西北', '向北', '向东北'],
    forSale: (square) => `${square}待售`,
    buy: (price) => `以 ${n(price)} 买下`,
    improve: (square) => `在${square}加盖吗？`,
    build: (level, cost) => `花 ${n(cost)} 盖到 ${level} 级`,
    youHave: (cash) => `你有 ${n(cash)}。`,
    onStreet: (own, all) => `这条街共 ${all} 块地，你有 ${own} 块。`,
    pass: '不用了',
    seeStreet: '查看过路费',
    pick: (card) => `${card}：选一块地`,
    wreck: (square) => `拆${square}`,
    seize: (square, price) => `以 ${n(price)} 强购${square}`,
    spare: '放过对方',
    debt: (amount, name) => `你欠 ${name} 过路费 ${n(amount)}`,
    gone: (savings, shares) => {
      const parts = [savings && `存款（${n(savings)}）`, shares && `股票（${n(shares)}）`];
      const gone = parts.filter((it) => it !== 0);
      return gone.length ? `你的${gone.join('和')}已用来抵债。` : '你的现金不够。';
    },
    inDebt: (name, amount) => `${name} 正在卖地，还差 ${n(amount)}。`,
    toRaise: (amount) => `还差 ${n(amount)}。`,
    sell: (square, price) => `以 ${n(price)} 卖掉${square}`,
    target: '目标',
    orMap: '在这里选，或在地图上点选。',
  },

  landing: {
    hazards: { roadblock: '被路障拦下', mine: '踩到地雷住院', bomb: '身上的炸弹爆炸' },
    takesBomb: '带上炸弹',
    meets: (spirit) => `遇到${spirit}`,
    free: '免过路费',
    or: '；或 ',
    forksAgain: (risks) => `前方还有岔路${risks.length ? `。最坏：${risks.join(' · ')}` : ''}`,
  },

  attack: {
    threats: (it, levy) => ({
      levy: `你会损失 ${n(levy)}，即现金的 ${it.levy_percent}%。`,
      lullaby: `你会沉睡 ${it.lullaby_turns} 回合。`,
      snail: `你在 ${it.snail_turns} 回合内每回合只能走一格。`,
      pilfer: '你会随机失去一张卡牌。',
      wreck: `你的一座建筑可能被拆低至多 ${it.wreck_levels} 级。`,
      seize: '你的一块地可能被按今日价格强行买走。',
    }),
    onYou: (name, card) => `${name} 对你打出“${card}”`,
    backOnYou: (name, card) => `${name} 把“${card}”反弹给你`,
    chain: '攻击经过',
    played: (name, card) => `${name} 打出“${card}”`,
    suffer: '认了',
    defenceless: '你没有护盾或宝镜。照样问你，是为了不让别人看出来。',
  },

  bank: {
    title: '来到银行',
    holdings: (cash, savings) => `现金 ${n(cash)}，存款 ${n(savings)}。`,
    terms: (percent, days) =>
      days ? `${days} 天后发 ${percent}% 的利息。` : '本局结束前不再发利息。',
    amount: '金额',
    deposit: (amount) => (amount ? `存入 ${n(amount)}` : '存入'),
    withdraw: (amount) => (amount ? `取出 ${n(amount)}` : '取出'),
    leave: '继续走',
  },

  shop: {
    title: (points) => `商店：你有 ${points} 积分`,
    wares: '商品',
    hint: '点选商品，看看它的用处。',
    buy: (name, points) => `花 ${points} 积分买${name}`,
    choose: '购买',
    sold: '这张牌你已经买下了。',
    short: '积分不够',
    full: '拿不下了',
    leave: '离开商店',
  },

  lottery: {
    title: (pot) => `彩票：奖池 ${n(pot)}`,
    number: (price) => `每张 ${n(price)}。号码保密，中奖者平分奖池。`,
    choose: '选一个号码',
    buy: (number, price) => `花 ${n(price)} 买 ${number} 号`,
    pass: '不买',
  },

  kit: {
    label: '你的卡牌和道具',
    noCards: '没有卡牌',
    noTools: '没有道具',
    notNow: '轮到你时，可以在掷骰前使用。',
    oneCard: '你这回合已经出过牌了。',
    noTarget: '现在无法使用。',
    play: (card, target) => `${target ? `对 ${target} ` : ''}打出“${card}”`,
    use: (tool) => `使用${tool}`,
    place: (square) => `放在${square}`,
    walk: (steps) => `走 ${steps} 步`,
    reach: (squares) => `可以放在 ${squares} 格以内。`,
    takes: (sum) => `可得 ${n(sum)}`,
    choose: '选一个目标',
    unusable: '现在不能用',
    back: '返回',
  },

  market: {
    title: '股市',
    outlooks,
    held: (shares) => `持有 ${shares} 股`,
    trade: '买卖股票',
    count: '股数',
    standing: (outlook, shares) => `行情${outlook}，你持有 ${shares} 股。`,
    more: '股市说明',
    buy: (shares, sum) => `买 ${shares} 股，付 ${n(sum)}`,
    sell: (shares, sum) => `卖 ${shares} 股，得 ${n(sum)}`,
    buyIdle: '买入',
    sellIdle: '卖出',
    terms: (it) =>
      `每回合掷骰前最多交易 ${it.trades_a_turn} 次，每家公司最多持有 ${it.most_shares} 股。股价大致跟着行情走。`,
    dividend: (percent, days) => (days ? `${days} 天后分红 ${percent}%。` : '本局结束前不再分红。'),
    closed: '本回合不能再交易了。',
  },

  calendar: {
    title: '今日仙岛',
    day: (day) => `第 ${n(day)} 天`,
    of: (days) => `共 ${n(days)} 天`,
    prices: '物价',
    pot: '奖池',
    drawing: '今天开奖',
    draw: (days) => (days ? `${days === 1 ? '明天' : `${days} 天后`}开奖` : '不再开奖'),
    index: (index) => `物价指数为 ${n(index)}%。大家越富，地价、过路费和港口发的钱就越高。`,
    payday: (days, pot) =>
      days
        ? `${days} 天后发利息、分红并开奖。奖池现有 ${n(pot)}。`
        : '本局结束前不再发利息、分红，也不再开奖。',
    lastTime: '上一期：',
    away: '不在岛上',
    at: (square) => `在${square}`,
    riding: (name, turns) => `附在 ${name} 身上，还剩 ${turns} 回合`,
    loot: (loot) => `他身上带着 ${n(loot)}。`,
  },

  ending: {
    lastRuin: (name, creditor, owed) =>
      `${name} 付不起欠 ${creditor} 的过路费 ${n(owed)}，场上只剩一人。`,
    out: '出局',
    lastDay: (days) => `第 ${n(days)} 天是最后一天，净资产最高者获胜。`,
    measure: '净资产：现金、存款、股票和地产',
    bankrupt: (name, owed, paid) => `你欠 ${name} 过路费 ${n(owed)}，全部家当只凑出 ${n(paid)}。`,
  },

  players: {
    cash: '现金',
    savings: '存款',
    points: '积分',
    worth: '净资产',
    cards: '卡牌',
    land: '地产',
    states: {
      lullaby: '正在沉睡，不能行动。',
      snail: '每回合只能走一格。',
      passport: '不用付过路费。',
      hospital: '不能行动，收不到过路费，也不会被攻击。',
    },
    noLand: '还没有地。',
    fuse: (steps) => `还剩 ${steps} 步`,
  },

  square: {
    unowned: (price) => `待售，价格 ${n(price)}`,
    owner: (name) => `属于 ${name}`,
    toll: (toll) => `过路费 ${n(toll)}`,
    due: (due) => `你现在停在这里，${due ? `要付 ${n(due)}` : '不用付钱'}。`,
    price: (price) => `售价 ${n(price)}`,
    ladder: '每块地计入的过路费',
    ladderHint: '过路费按主人在这条街上的所有地块合计。',
    building: (cost) => `每加盖一级要 ${n(cost)}。`,
    spells: { festival: '这里的过路费翻倍。', closure: '这里不收过路费。' },
    street: '这条街上',
    here: '此刻在这里',
    hoard: (hoard) => `里面藏着 ${n(hoard)}。`,
  },
};
