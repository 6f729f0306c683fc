import { localise } from '../text/language';

const en = {
  name: 'Account name',
  password: 'Password',
  passwordHint: (least: number) =>
    `At least ${least} characters. If you forget it, only whoever runs this server can reset it.`,
  show: 'Show',
  hide: 'Hide',
  whyJoin: 'An account works on any device, and can play rated matches. It needs no email address.',
  keepsMatches:
    'Your matches stay yours. An account works on any device, and can play rated matches.',
  create: 'Create the account',
  closed: 'This server is not taking new accounts. Those who have one can still sign in.',
  haveOne: 'Have an account already?',
  haveNone: 'No account yet?',
  carriesOver: (name: string) =>
    `The unfinished matches of ${name}, the guest in this browser, become your account’s. Where your account is playing too, the guest resigns.`,
  signedInAs: (name: string) => `You are signed in as ${name}.`,

  change: {
    present: 'Present password',
    fresh: 'New password',
    submit: 'Change the password',
    hint: 'Changing it signs you out on every other device.',
    done: 'The password is changed, and your other devices are signed out.',
  },

  deletion: {
    title: 'Deletion',
    account: {
      ask: 'Delete my account',
      effect:
        'Your name, ratings and bots are removed, and you resign your unfinished matches. This cannot be undone.',
    },
    guest: {
      ask: 'Delete this guest',
      effect:
        'Your name is removed, and you resign your unfinished matches. This cannot be undone.',
    },
    sure: (name: string) => `Delete ${name}?`,
    confirm: 'Delete for good',
    done: 'You have been deleted from this server.',
  },

  bots: {
    title: 'Your bots',
    about:
      'A bot account lets a program of yours play under its own name, with ratings of its own.',
    name: 'Name of a new bot',
    add: 'Add the bot',
    issued: (day: string) => `Token issued ${day}`,
    noToken: 'No token, so it cannot connect',
    steps: {
      renew: {
        label: 'New token',
        title: (name: string) => `New token for ${name}`,
        body: 'Its present token stops working at once.',
      },
      revoke: {
        label: 'Revoke',
        title: (name: string) => `Revoke the token of ${name}`,
        body: 'The bot is disconnected until you give it a new token. It keeps its ratings, and its clocks keep running.',
      },
      delete: {
        label: 'Delete',
        title: (name: string) => `Delete ${name}`,
        body: 'Its name and ratings are removed, and it resigns its unfinished matches. This cannot be undone.',
      },
    },
    tokenOf: (name: string) => `The token of ${name}`,
    once: 'Copy it now: it is shown only this once. Anyone who has it can play as this bot.',
    token: 'Token',
    use: 'The libraries for bots read it from the environment:',
    kept: 'I have copied it',
  },
};

const zh: typeof en = {
  name: '账号名',
  password: '密码',
  passwordHint: (least) => `至少 ${least} 个字符。如果忘记，只有服务器管理员能重置。`,
  show: '显示',
  hide: '隐藏',
  whyJoin: '账号可以在任何设备上登录，还能参加计分对局。不需要电子邮箱。',
  keepsMatches: '你的对局都会保留。账号可以在任何设备上登录，还能参加计分对局。',
  create: '完成注册',
  closed: '这台服务器已关闭注册。已有账号的玩家仍然可以登录。',
  haveOne: '已经有账号了？',
  haveNone: '还没有账号？',
  carriesOver: (name) =>
    `这个浏览器里的访客${name}还有未结束的对局，登录后会转到你的账号。如果你的账号也在同一局中，访客将认输。`,
  signedInAs: (name) => `当前登录的账号：${name}`,

  change: {
    present: '当前密码',
    fresh: '新密码',
    submit: '更改密码',
    hint: '更改后，其他设备都会退出登录。',
    done: '密码已更改，其他设备均已退出登录。',
  },

  deletion: {
    title: '注销',
    account: {
      ask: '删除我的账号',
      effect: '你的名字、等级分和机器人都会被删除，未结束的对局一律判认输。此操作无法撤销。',
    },
    guest: {
      ask: '删除这个访客身份',
      effect: '你的名字会被删除，未结束的对局一律判认输。此操作无法撤销。',
    },
    sure: (name) => `要删除${name}吗？`,
    confirm: '永久删除',
    done: '你的身份已从这台服务器删除。',
  },

  bots: {
    title: '你的机器人',
    about: '机器人账号让你的程序以自己的名字参赛，并拥有自己的等级分。',
    name: '新机器人的名字',
    add: '添加机器人',
    issued: (day) => `令牌签发于 ${day}`,
    noToken: '没有令牌，无法连接',
    steps: {
      renew: {
        label: '新令牌',
        title: (name) => `为 ${name} 签发新令牌`,
        body: '现有的令牌会立即失效。',
      },
      revoke: {
        label: '吊销',
        title: (name) => `吊销 ${name} 的令牌`,
        body: '机器人会断开连接，直到你签发新令牌。等级分会保留，对局计时不会停止。',
      },
      delete: {
        label: '删除',
        title: (name) => `删除 ${name}`,
        body: '它的名字和等级分都会被删除，未结束的对局一律判认输。此操作无法撤销。',
      },
    },
    tokenOf: (name) => `${name} 的令牌`,
    once: '请现在复制，令牌只显示这一次。任何拿到它的人都能以这个机器人的身份参赛。',
    token: '令牌',
    use: '机器人程序库从环境变量中读取它：',
    kept: '我已复制',
  },
};

export const words = localise({ en, zh });
