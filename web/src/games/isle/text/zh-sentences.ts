import type { Outlook, Spirit, Waiver, Weather } from '../../../generated/isle';
import { number as n } from '../../../text/language';
import type * as en from './en-sentences';
import { names } from './zh-pieces';

const WEATHER: Record<Weather, string> = {
  sun: '天晴了。',
  rain: '下雨了，大家都走得慢了。',
  fog: '起雾了，过路费减半。',
  wind: '起风了，大家都走得快了。',
  storm: '风暴来了，每人只能掷一颗骰子。',
};

const SPIRITS: Record<Spirit, string> = {
  plenty: '免付过路费',
  want: '多付过路费，还会丢钱',
  mason: '会帮着加盖',
  gale: '会吹倒建筑',
};

const WAIVERS: Record<Waiver, string> = {
  plenty: '有丰年仙保佑',
  passport: '持有通行证',
  closure: '赶上封街',
  hospital: '赶上主人住院',
};

export const outlooks: Record<Outlook, string> = {
  falling: '看跌',
  steady: '平稳',
  rising: '看涨',
};

const whose = (name: string) => name && `${name} 的`;

export const log: typeof en.log = ({ who, where, street, target }) => ({
  day_began: (it) => `第 ${n(it.round)} 天开始了。`,
  index_rose: (it) => `物价涨到 ${n(it.index)}%。`,
  weather_turned: (it) => WEATHER[it.weather],
  turn_began: (it) => `轮到 ${who(it.seat)}。`,
  turn_missed: (it) =>
    `${who(it.seat)} ${it.hospital ? '在住院' : '在沉睡'}，${it.left ? `还要停 ${it.left} 回合` : '下回合恢复'}。`,
  rolled: ({ seat, dice, steps }) =>
    `${who(seat)} ${dice.length ? `掷出 ${dice.join('、')}，` : ''}走 ${steps} 步。`,
  stopped: ({ seat, square, shortfall }) => {
    const stop = `${who(seat)} 停在${where(square)}`;
    if (!shortfall) return `${stop}。`;
    const { reason, cost, cash } = shortfall;
    const what = reason === 'toll' ? '过路费' : reason === 'land' ? '买地' : '加盖';
    return `${stop}，${what}要 ${n(cost)}，现金却只有 ${n(cash)}。`;
  },
  interest_paid: (it) => `${who(it.seat)} 得到利息 ${n(it.amount)}。`,
  points_gained: (it) => `${who(it.seat)} 得到 ${it.points} 积分。`,
  bought: ({ seat, square, from }) =>
    `${who(seat)} ${from === null ? '买下' : `从 ${who(from)} 手里强购了`}${where(square)}。`,
  sold: (it) => `${who(it.seat)} 卖掉${where(it.square)}。`,
  raised: (it) => `${whose(who(it.owner))}${where(it.square)}升到 ${it.level} 级。`,
  toppled: ({ square, owner, level }) =>
    `${whose(who(owner))}${where(square)}${level ? `降到 ${level} 级` : '被夷为平地'}。`,
  toll_waived: (it) => `${who(it.seat)} ${WAIVERS[it.because]}，免付${where(it.square)}的过路费。`,
  card_gained: ({ seat, card, from, points }) => {
    const what = card ? `一张“${names[card]}”` : '一张卡牌';
    if (from !== null) return `${who(seat)} 从 ${who(from)} 手里拿走${what}。`;
    return `${who(seat)} ${points ? `花 ${points} 积分买了` : '得到'}${what}。`;
  },
  card_played: ({ seat, card, on, against }) => {
    const play = `${who(seat)} ${on ? `对 ${target(on)} ` : ''}打出“${names[card]}”`;
    if (!against) return `${play}。`;
    const [attack, sender] = [names[against.card], who(against.from)];
    return card === 'mirror'
      ? `${play}，把“${attack}”反弹给 ${sender}。`
      : `${play}，挡下了 ${sender} 的“${attack}”。`;
  },
  struck: (it) => `“${names[it.card]}”命中 ${who(it.to)}。`,
  charmed: ({ seat, charm, turns }) => {
    if (!turns) return `${who(seat)} 的“${names[charm]}”失效了。`;
    return `${who(seat)} 在 ${turns} 回合内${charm === 'snail' ? '只能慢慢爬' : '免付过路费'}。`;
  },
  spell_cast: ({ street: which, spell, days }) => {
    if (!days) return `${street(which)}的${names[spell]}结束了。`;
    return `${street(which)}的过路费${spell === 'festival' ? '翻倍' : '停收'} ${days} 天。`;
  },
  tool_gained: ({ seat, tool, points }) =>
    `${who(seat)} ${points ? `花 ${points} 积分买了` : '从货郎那里得到'}${names[tool]}。`,
  tool_used: ({ seat, tool, on }) =>
    `${who(seat)} ${on && 'square' in on ? `在${target(on)}放下` : '使用了'}${names[tool]}。`,
  triggered: ({ seat, tool, square }) =>
    `${who(seat)} 在${where(square)}${tool === 'bomb' ? '带上了' : '碰到了'}${names[tool]}。`,
  bomb_passed: ({ from, to }) =>
    `${who(from)} ${to === null ? '摆脱了炸弹' : `把炸弹塞给了 ${who(to)}`}。`,
  bomb_exploded: (it) => `${who(it.seat)} 身上的炸弹在${where(it.square)}爆炸了。`,
  hospitalised: (it) => `${who(it.seat)} 住院 ${it.turns} 回合。`,
  shares_traded: ({ seat, company, count, price }) => {
    const deal = price ? `以每股 ${n(price)} ${count < 0 ? '卖出' : '买入'}` : '在集市获赠';
    return `${who(seat)} ${deal} ${Math.abs(count)} 股${names[company]}。`;
  },
  outlook_changed: (it) => `${names[it.company]}的行情转为${outlooks[it.outlook]}。`,
  lottery_drawn: ({ number, picks, winners, prize }) => {
    const picked = picks.map(([seat, pick]) => `${who(seat)} 选了 ${pick}`).join('，');
    const result = winners.length
      ? `${winners.map(who).join('、')} ${winners.length > 1 ? '各得' : '赢得'} ${n(prize)}。`
      : '无人中奖，奖池滚入下期。';
    return `彩票开出 ${number} 号。${picked && `${picked}。`}${result}`;
  },
  appeared: (it) => `${names[it.figure]}出现在${where(it.square)}。`,
  vanished: (it) => `${names[it.figure]}离开了${it.host === null ? '' : ` ${who(it.host)}`}。`,
  possessed: (it) => `${names[it.spirit]}附在 ${who(it.seat)} 身上，${SPIRITS[it.spirit]}。`,
  stashed: (it) => `小偷把 ${n(it.loot)} 藏进山洞。`,
  arrested: (it) => `捕快抓住了小偷，${n(it.loot)} 归入奖池。`,
  bankrupt: (it) =>
    `${who(it.seat)} 欠 ${who(it.creditor)} 过路费 ${n(it.owed)}，只付得出 ${n(it.paid)}，破产了。`,
});

export const payments: typeof en.payments = ({ who }) => ({
  salary: (name, sum) => `${name} 在港口领到 ${sum}。`,
  land: (name, sum, { to }) => `${name} ${to === null ? '付了' : `付给 ${who(to)} `}地价 ${sum}。`,
  building: (name, sum) => `${name} 花 ${sum} 加盖。`,
  toll: (name, sum, { to }) => `${name} 付给 ${who(to)} 过路费 ${sum}。`,
  sale: (name, sum) => `${name} 卖地得到 ${sum}。`,
  savings: (name, sum, { to }) => `${name} ${to === null ? '存入' : '取出'} ${sum}。`,
  dividend: (name, sum) => `${name} 得到分红 ${sum}。`,
  ticket: (name, sum) => `${name} 花 ${sum} 买了彩票。`,
  prize: (name, sum) => `${name} 领到奖金 ${sum}。`,
  levy: (name, sum, { to }) => `${name} 被 ${who(to)} 征走 ${sum}。`,
  spirit: (name, sum, { to }) =>
    to === null ? `漏财鬼让 ${name} 丢了 ${sum}。` : `${name} 得到丰年仙送的 ${sum}。`,
  theft: (name, sum) => `${name} 被小偷偷走 ${sum}。`,
  hoard: (name, sum) => `${name} 在山洞里找到 ${sum}。`,
  forfeit: (name, sum) => `${name} 剩下的 ${sum} 充公。`,
  script: (name, sum, { from, to }) =>
    `${name} ${from === null ? '得到' : to === null ? '付了' : `付给 ${who(to)}`} ${sum}。`,
});

export const deeds: typeof en.deeds = ({ who, where, say }) => ({
  said: (it) => say(it.words),
  threw: (it) => `${n(it.sides)} 面的骰子掷出 ${n(it.result)}。`,
  answered: (it) => `${who(it.seat)} 回答“${say(it.words)}”。`,
  carried: (it) => `${who(it.seat)} 被送到${where(it.to)}。`,
  gave_tool: (it) => `${who(it.seat)} 得到${names[it.tool]}。`,
  moved: ({ path }) => {
    const end = path.at(-1);
    return end === undefined ? '离开了地图。' : `来到${where(end)}。`;
  },
  quest_began: (it) => `${who(it.seat)} 接下任务“${say(it.words)}”。`,
  quest_ended: (it) => {
    if (it.done) return `${who(it.seat)} 完成了任务。`;
    return `${who(it.seat)} 没能完成任务：${it.lapse === 'out_of_time' ? '期限已过' : '任务已取消'}。`;
  },
  switched_off: () => '地图里的错误让它出了故障，本局不再起作用。对局照常进行。',
});

export const refusals: typeof en.refusals = ({ where }) => ({
  not_now: () => '现在不能这样做。',
  short_of_cash: (it) => `需要 ${n(it.cost)}，你只有 ${n(it.cash)}。`,
  short_of_points: (it) => `需要 ${it.cost} 积分，你只有 ${it.points}。`,
  out_of_range: (it) => (it.most ? `请在 1 至 ${n(it.most)} 之间选择。` : '你一点也没有。'),
  no_such_card: (it) => `你没有“${names[it.card]}”。`,
  no_such_tool: (it) => `你没有${names[it.tool]}。`,
  one_card: () => '每回合只能打出一张卡牌。',
  bad_card_target: (it) => `现在不能对这个目标打出“${names[it.card]}”。`,
  bad_tool_target: (it) => `现在不能这样使用${names[it.tool]}。`,
  too_many_trades: (it) => `每回合最多交易 ${it.limit} 次。`,
  no_room: (it) => `持有数量不能超过 ${it.limit}。`,
  not_on_offer: (it) => `这家商店没有“${names[it.card]}”。`,
  no_road: (it) => `从这里没有路通往${where(it.square)}。`,
  not_that_plot: (it) => `${where(it.square)}不在可选的地块之中。`,
});
