import { localise } from '../text/language';

const en = {
  leadersOf: (game: string) => `${game} leaderboard`,
  game: 'Game',
  player: 'Player',
  matches: 'Played',
  wins: 'Won',
  withBots: 'Show bots',
  bot: 'Bot',
  guest: 'Guest',
  provisional:
    'A question mark means too few matches so far. A leaderboard lists those ratings last.',
  noLeaders: 'Nobody is here yet. Finish a rated match of this game to be the first.',

  missing: {
    title: 'There is no such player',
    body: 'Check that the link is whole. They may have been deleted.',
  },
  since: (day: string) => `Here since ${day}`,
  owner: 'Run by ',
  bots: 'Bots: ',
  comma: ', ',
  ratings: 'Ratings',
  unrated: 'No rated match has been finished yet.',
  guestsUnrated: 'Only accounts have ratings.',
  past: 'Past matches',
  noPast: 'There is no finished match to show.',
  unlisted: 'A match that was not listed in the lobby shows only to those who played in it.',
  outcomes: { won: 'Won', drew: 'Tied', lost: 'Lost', played: 'Played' },
  placed: (rank: number, of: number) => `Place ${rank} of ${of}`,
};

const zh: typeof en = {
  leadersOf: (game) => `${game}排行榜`,
  game: '游戏',
  player: '玩家',
  matches: '对局',
  wins: '获胜',
  withBots: '显示机器人',
  bot: '机器人',
  guest: '访客',
  provisional: '带问号的等级分是暂定的，因为对局还太少，在排行榜上排在最后。',
  noLeaders: '榜上还没有人。完成一场这个游戏的计分对局，就能第一个上榜。',

  missing: { title: '玩家不存在', body: '请检查链接是否完整。这位玩家也可能已被删除。' },
  since: (day) => `${day}加入`,
  owner: '所有者：',
  bots: '机器人：',
  comma: '、',
  ratings: '等级分',
  unrated: '还没有完成过计分对局。',
  guestsUnrated: '只有注册用户才有等级分。',
  past: '历史对局',
  noPast: '没有可显示的已结束对局。',
  unlisted: '未在大厅公开的对局，只有参加过的玩家才能看到。',
  outcomes: { won: '胜', drew: '平', lost: '负', played: '已结束' },
  placed: (rank, of) => `${of} 人中第 ${rank} 名`,
};

export const words = localise({ en, zh });
