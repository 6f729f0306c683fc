import { localise } from '../text/language';

const en = {
  name: 'Account name',
  nameFor: (nth: number) => `Account to invite to seat ${nth}`,
  playedWith: 'People you have played with',
  together: (matches: number) => (matches === 1 ? '1 match' : `${matches} matches`),
  nobody: 'Accounts from your recent matches will be listed here.',
  byName: 'Invite by name',
  invite: 'Invite',
  kept: 'Their seat is kept until they answer, or you open it again.',
  liveClock: 'The clock is live, and accepting may start it while you are away.',
  noSeat: 'Open a seat first.',
  declined: (name: string) => `${name} has declined.`,
  invitations: 'Invitations',
  invited: 'A seat is kept for you',
  accept: 'Accept',
  decline: 'Decline',
  more: 'Show more',
};

const zh: typeof en = {
  name: '账号名',
  nameFor: (nth) => `邀请到 ${nth} 号座位的账号`,
  playedWith: '和你玩过的人',
  together: (matches) => `${matches} 局`,
  nobody: '最近和你对局过的注册用户会显示在这里。',
  byName: '按账号名邀请',
  invite: '邀请',
  kept: '座位会一直保留，直到对方答复或你把它改回空位。',
  liveClock: '现在是实时计时，对方接受后，即使你不在也可能开始计时。',
  noSeat: '请先空出一个座位。',
  declined: (name) => `${name} 拒绝了邀请。`,
  invitations: '收到的邀请',
  invited: '给你留了座位',
  accept: '接受',
  decline: '拒绝',
  more: '显示更多',
};

export const words = localise({ en, zh });
