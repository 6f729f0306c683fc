import { localise } from '../text/language';

const en = {
  name: 'Your name',
  accountName: 'Account name',
  aboutAccountName: 'You also sign in with this name, so changing it changes how you sign in.',
  signInAs: (name: string) => `Saved. From now on, sign in as ${name}.`,
  language: 'Language',
  profile: 'Name, account and language',
  playingAs: 'Playing as',
  aboutGuests:
    'You are a guest: only this browser remembers you. An account keeps your matches, works on any device, and can be rated.',
  barred: 'This server is not taking new players. Sign in to play, or stay and watch.',
  closed:
    'You are a guest: only this browser remembers you. This server is not taking new accounts.',
  signUp: 'Create an account',
  signIn: 'Sign in',
  signInAgain: 'Sign in again',
  signOut: 'Sign out',
  ownProfile: 'Your profile',
  settings: 'Settings',
  boards: 'My boards',
  leaders: 'Leaderboards',
  rating: 'Rating',
  lost: {
    signedOut: (name: string) =>
      `${name} has been signed out here. That happens when the password is changed or the account is deleted.`,
    forgotten: (name: string) =>
      `The server no longer knows the guest ${name}. You can carry on as a new one.`,
    banned: (name: string) =>
      `${name} is banned from this server, and can only watch. Ask whoever runs it.`,
  },
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'It is selected: copy it from there.',
  save: 'Save',
  slow: 'This is taking a while. Check your connection; the page keeps trying by itself.',
};

const zh: typeof en = {
  name: '你的昵称',
  accountName: '账号名',
  aboutAccountName: '登录时也用这个名字，修改后要用新名字登录。',
  signInAs: (name) => `已保存。以后请用“${name}”登录。`,
  language: '语言',
  profile: '昵称、账号与语言',
  playingAs: '当前昵称',
  aboutGuests:
    '你现在是访客，只有这个浏览器记得你。注册后可以保留对局、在任何设备上登录，并获得等级分。',
  barred: '这台服务器不再接受新玩家。你可以登录后参加对局，也可以观战。',
  closed: '你现在是访客，只有这个浏览器记得你。这台服务器已关闭注册。',
  signUp: '注册账号',
  signIn: '登录',
  signInAgain: '重新登录',
  signOut: '退出登录',
  ownProfile: '个人主页',
  settings: '设置',
  boards: '我的地图',
  leaders: '排行榜',
  rating: '等级分',
  lost: {
    signedOut: (name) => `${name}在这里的登录已失效，可能是密码已更改或账号已删除。`,
    forgotten: (name) => `服务器已不认识访客${name}。你可以用新的访客身份继续。`,
    banned: (name) => `${name}已被本服务器封禁，只能观战。请联系服务器管理员。`,
  },
  copy: '复制',
  copied: '已复制。',
  copyByHand: '内容已选中，请手动复制。',
  save: '保存',
  slow: '加载有点慢。请检查网络，页面会自动重试。',
};

export const words = localise({ en, zh });
