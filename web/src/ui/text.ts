import { localise } from '../text/language';

const en = {
  name: 'Your name',
  language: 'Language',
  profile: 'Name and language',
  playingAs: 'Playing as',
  aboutGuests: 'There are no accounts: this browser remembers you and your matches.',
  save: 'Save',
  slow: 'This is taking a while. Check your connection; the page keeps trying by itself.',
};

const zh: typeof en = {
  name: '你的昵称',
  language: '语言',
  profile: '昵称与语言',
  playingAs: '当前昵称',
  aboutGuests: '无需账号：这个浏览器会记住你和你的对局。',
  save: '保存',
  slow: '加载有点慢。请检查网络，页面会自动重试。',
};

export const words = localise({ en, zh });
