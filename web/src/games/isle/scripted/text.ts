import type { Adjusted } from '../../../generated/isle';
import { list, localise } from '../../../text/language';

const en = {
  guide: 'People and places',
  quests: 'Quests',
  yours: 'Your quests',
  more: (count: number) => `${count} more`,
  lastDay: 'Last day',
  goal: (place: string) => `Goal: ${place}.`,
  yourGoal: 'the goal of your quest',
  by: (names: string[]) => `Via ${list(names)}`,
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
  more: (count) => `还有 ${count} 个`,
  lastDay: '最后一天',
  goal: (place) => `目的地：${place}。`,
  yourGoal: '你的任务目的地',
  by: (names) => `经过${list(names)}`,
  adjusted: { toll: '过路费', price: '地价', building: '加盖费用', salary: '发的钱' },
  percent: (what, percent) => `本回合这里${what}是平常的 ${percent}%。`,
  off: '出了故障，本局不再起作用。',
};

export const text = localise({ en, zh });
