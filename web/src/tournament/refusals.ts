// The refusals that only a tournament's pages meet, by their keys.

import type { Params } from '../text/en-refusals';
import { localise } from '../text/language';

function unknownNames({ names, count }: Params, comma: string): string {
  const shown = Array.isArray(names) ? names : [];
  return shown.join(comma) + (Number(count) > shown.length ? `${comma}…` : '');
}

const en = {
  no_tournament: () => 'There is no such tournament.',
  no_entrant: () => 'That entrant is no longer in the tournament.',
  no_table: () => 'There is no such table.',
  not_organiser: () => 'Only the organiser can do that.',
  not_on_roster: () => 'This tournament is only for those on its roster. Ask the organiser.',
  entrant_removed: () => 'The organiser has removed you from this tournament.',
  rated_guest: () => 'A rated tournament is for accounts only.',
  tournament_full: ({ most }: Params) => `This tournament has room for only ${most} entrants.`,
  tournament_over: () => 'This tournament is over.',
  too_few_entrants: ({ least }: Params) => `It needs at least ${least} entrants to start.`,
  tournament_not_started: () => 'The tournament has not started yet.',
  knockout_started: () => 'A knockout takes no entries once it has started.',
  replay_too_late: () => 'A knockout can only restart tables of its latest round.',
  replay_bye: () => 'A bye has no game to restart.',
  replay_absent: () => 'Somebody at that table has left the tournament, and must come back first.',
  replay_rated: () => 'A rated tournament can only restart a game that was not played out.',
  table_changed: () => 'That table has just changed. Have another look.',
  too_many_bots: ({ most }: Params) => `A tournament can have ${most} server bots at most.`,
  roster_unknown: (params: Params) =>
    `Nobody was added, because no account or bot has these names: ${unknownNames(params, ', ')}. Guests join by the link.`,
  roster_long: ({ max }: Params) => `A roster can have ${max} cells. Paste only the names.`,
  roster_empty: () => 'That list has no names in it.',
  table_size: ({ least, most }: Params) => `A table of this game seats ${least} to ${most}.`,
  too_many_tournaments: () => 'You have too many unfinished tournaments. End or cancel one first.',
};

const zh: typeof en = {
  no_tournament: () => '没有这场比赛。',
  no_entrant: () => '这位选手已不在比赛中。',
  no_table: () => '没有这一桌。',
  not_organiser: () => '只有组织者可以这样做。',
  not_on_roster: () => '这场比赛只限名单上的选手参加，请联系组织者。',
  entrant_removed: () => '组织者已将你移出这场比赛。',
  rated_guest: () => '计分比赛只限注册用户参加。',
  tournament_full: ({ most }) => `这场比赛最多 ${most} 人参加。`,
  tournament_over: () => '比赛已经结束。',
  too_few_entrants: ({ least }) => `至少需要 ${least} 名选手才能开始。`,
  tournament_not_started: () => '比赛还没有开始。',
  knockout_started: () => '淘汰赛开始后不再接受报名。',
  replay_too_late: () => '淘汰赛只能重赛最近一轮的对局。',
  replay_bye: () => '轮空没有可以重赛的对局。',
  replay_absent: () => '这一桌有人已离开比赛，需要先回来才能重赛。',
  replay_rated: () => '计分比赛只能重赛未下完的对局。',
  table_changed: () => '这一桌刚刚有变化，请再看一下。',
  too_many_bots: ({ most }) => `一场比赛最多有 ${most} 个内置机器人。`,
  roster_unknown: (params) =>
    `没有添加任何人，因为找不到这些账号或机器人：${unknownNames(params, '、')}。访客请通过链接报名。`,
  roster_long: ({ max }) => `名单最多 ${max} 格，请只粘贴名字。`,
  roster_empty: () => '名单里没有名字。',
  table_size: ({ least, most }) => `这个游戏每桌 ${least} 至 ${most} 人。`,
  too_many_tournaments: () => '你未结束的比赛太多了，请先结束或取消一场。',
};

export const refusals = localise({ en, zh });
