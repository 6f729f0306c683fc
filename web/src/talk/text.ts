import { localise } from '../text/language';

const en = {
  title: 'Chat',
  lines: 'Messages',
  empty: 'Nobody has said anything yet.',
  earlier: 'Show earlier messages',
  field: 'Message',
  placeholder: 'Say something…',
  send: 'Send',
  unread: (count: number) => `${count} unread`,
  open: (unread: number) => (unread ? `Chat, ${unread} unread` : 'Chat'),
  watching: (count: number) => `${count} watching`,
  spectator: 'spectator',
  heldBack: 'Players will see what you write only once the match is over.',
  said: (name: string, words: string) => `${name} says: ${words}`,
  length: (used: number, most: number) => `${used} of ${most} characters`,
  mute: 'Mute…',
  muteHint: 'Their messages are hidden in this browser, in every match. They are not told.',
  muteEveryone: 'Mute everyone',
  mutePerson: (name: string) => `Mute ${name}`,
  hidden: (count: number) => (count === 1 ? '1 message is muted.' : `${count} messages are muted.`),
};

const zh: typeof en = {
  title: '聊天',
  lines: '聊天记录',
  empty: '还没有人发言。',
  earlier: '显示更早的消息',
  field: '消息',
  placeholder: '说点什么…',
  send: '发送',
  unread: (count) => `${count} 条未读`,
  open: (unread) => (unread ? `聊天，${unread} 条未读` : '聊天'),
  watching: (count) => `${count} 人观战`,
  spectator: '观众',
  heldBack: '对局结束后，玩家才能看到你的发言。',
  said: (name, words) => `${name}说：${words}`,
  length: (used, most) => `已输入 ${used} 字，最多 ${most} 字`,
  mute: '屏蔽…',
  muteHint: '在此浏览器的所有对局中隐藏对方的消息，对方不会知道。',
  muteEveryone: '屏蔽所有人',
  mutePerson: (name) => `屏蔽${name}`,
  hidden: (count) => `已屏蔽 ${count} 条消息。`,
};

export const text = localise({ en, zh });
