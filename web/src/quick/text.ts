import { localise } from '../text/language';

const en = {
  about: 'Play whoever else is looking, with the classic rules and a live clock.',
  table: 'Table for',
  players: (count: number) => `${count} players`,
  ratedHint: 'You meet only accounts, and the result counts for ratings.',
  peopleOnly: 'People only',
  peopleOnlyHint: 'Otherwise you may meet somebody’s program.',
  seek: 'Find a match',
  looking: 'Looking for players…',
  waited: 'Time waited',
  stillTrying: 'This page keeps trying.',
  offer: 'The table is not full yet. Keep waiting, or let server bots take the empty seats.',
  offerUnrated:
    'The table is not full yet. Keep waiting, or let server bots take the empty seats in an unrated match.',
  accept: 'Play with bots',
  stop: 'Stop looking',
};

const zh: typeof en = {
  about: '与其他正在匹配的玩家对局，使用经典规则和实时计时。',
  table: '对局人数',
  players: (count) => `${count} 人`,
  ratedHint: '只匹配注册用户，结果计入等级分。',
  peopleOnly: '只匹配真人',
  peopleOnlyHint: '否则也可能遇到别人编写的程序。',
  seek: '开始匹配',
  looking: '正在寻找玩家…',
  waited: '已等待',
  stillTrying: '本页会自动重试。',
  offer: '人还没有凑齐。你可以继续等待，或让内置机器人补上空位。',
  offerUnrated: '人还没有凑齐。你可以继续等待，或让内置机器人补上空位，但这样就不计分。',
  accept: '和机器人玩',
  stop: '取消匹配',
};

export const words = localise({ en, zh });
