import type { Adjusted } from '../../../generated/isle';
import { localise } from '../../../text/language';
import { count } from '../text/en-pieces';

const en = {
  guide: 'People and places',
  quests: 'Quests',
  yours: 'Your quests',
  more: (quests: number) => `${quests} more`,
  lastDay: 'Last day',
  goal: (place: string, steps: number) =>
    `Goal: ${place}, ${count(steps, 'step')} away by the shortest road.`,
  goalAway: (place: string) => `Goal: ${place}, who is not on the map now.`,
  goalIn: (place: string, steps: number) => `${place} in ${count(steps, 'step')}`,
  show: (place: string) => `Show ${place} on the map`,
  quest: 'Your quest:',
  yourGoal: 'the goal of your quest',
  onRoad: (way: string, name: string) => `${way}, ${name}:`,
  help: [
    'This map’s people, places and quests',
    'Some people and places here have rules of their own, and may act even as you walk past. The bar above the map tells what each does today.',
    'Some may offer a quest. Step onto its goal, which is flagged on the map, before any time limit runs out. You need not stop there.',
  ],
  adjusted: {
    toll: 'Tolls here are',
    price: 'Land here costs',
    building: 'A level here costs',
    salary: 'The pay is',
  } satisfies Record<Adjusted, string>,
  percent: (what: string, percent: number) => `${what} ${percent}% of the usual for this turn.`,
  off: 'Out of order for the rest of this match.',
};

const zh: typeof en = {
  guide: '人物与地点',
  quests: '任务',
  yours: '你的任务',
  more: (quests) => `还有 ${quests} 个`,
  lastDay: '最后一天',
  goal: (place, steps) => `目的地：${place}，最近的路还有 ${steps} 步。`,
  goalAway: (place) => `目的地：${place}，现在不在地图上。`,
  goalIn: (place, steps) => `距${place} ${steps} 步`,
  show: (place) => `在地图上查看${place}`,
  quest: '你的任务：',
  yourGoal: '你的任务目的地',
  onRoad: (way, name) => `${way}，${name}：`,
  help: [
    '本地图的人物、地点与任务',
    '这里有些人物和地点另有规矩，路过时也可能起作用。点地图上方的横条，可以查看他们今天的情况。',
    '有的会给你任务。目的地在地图上插着旗子，在期限内走到即可，不必正好停在那里。',
  ],
  adjusted: { toll: '过路费', price: '地价', building: '加盖费用', salary: '发的钱' },
  percent: (what, percent) => `本回合这里${what}是平常的 ${percent}%。`,
  off: '出了故障，本局不再起作用。',
};

export const text = localise({ en, zh });
