import type { en } from './en';
import { list } from './language';
import { codes, keys } from './zh-refusals';

const BOTS: Partial<Record<string, string>> = {
  beginner: '新手',
  random: '随性',
  search: '推演',
  steady: '稳健',
  strong: '高手',
};

export const zh: typeof en = {
  brand: 'Rondel',
  pageTitle: (title) => `${title} · Rondel`,
  loading: '加载中…',
  close: '关闭',
  cancel: '取消',
  goHome: '回到首页',
  reconnecting: '连接已断开，正在重连…',
  tooManyPages: '打开的页面太多，正在等待…',
  unreachable: '无法连接服务器，请检查网络后重试。',
  refusals: { codes, keys },
  refused: () => '服务器拒绝了这个请求。',
  tooFast: (seconds) =>
    `操作太频繁，请在 ${seconds < 90 ? `${seconds} 秒` : `${Math.ceil(seconds / 60)} 分钟`}后再试。`,
  unloaded: { title: '加载失败', body: '请检查网络后刷新页面。' },
  lost: { title: '页面不存在', body: '请检查网址，或从首页开始。' },

  seat: {
    open: '空位',
    deleted: '已注销的玩家',
    numbered: (name, nth) => `${name} ${nth}`,
    botName: (name) => BOTS[name.toLowerCase()] ?? name,
    levels: { beginner: '简单', steady: '中等', strong: '困难' },
    atLevel: (name, level) => `${name}（${level}）`,
    otherBots: '其他机器人',
    you: '你',
    bot: '机器人',
    standIn: '托管中',
    out: '已出局',
    away: '离线',
    connected: '在线',
    timeLeft: '剩余时间',
    spareTimeLeft: '剩余备用时间',
    lowTime: '时间快用完了。',
    days: (days, hours) => (hours ? `${days}天${hours}小时` : `${days}天`),
    hours: (hours, minutes) => (minutes ? `${hours}小时${minutes}分` : `${hours}小时`),
  },

  match: {
    players: '玩家',
    yourTurn: '轮到你了',
    turnOf: (name) => `轮到${name}`,
    waitingFor: (names) => (names.length ? `等待${list(names)}` : '请稍候'),
    watching: '观战中',
    practiceTag: '练习对局',
    playedOnTag: (move) => `接第 ${move} 步`,
    playedOn: (move) => `本局从另一场对局的第 ${move} 步开始，之后的运气重新决定。`,
    ratedTag: '计分对局',
    practice: '练习对局：局面或骰子是预先设定的。',
    rated: '计分对局：连续两个回合超时即判认输。',
    standIn: (name) => `时间已用完，机器人正在替${name}操作。`,
    comeBack: '取消托管',
    playAs: '切换玩家',
    overTo: (name) => `请交给${name}`,
    playingAs: (name) => `当前玩家：${name}`,
    switchTo: (name) => `切换到${name}`,
    cover: '遮住',
    covered: (name) => `私密内容已遮住，请只让${name}查看。`,
    uncover: (name) => `显示${name}的内容`,
    catchingUp: '页面刚才休眠了，正在同步…',
    resign: '认输',
    resignTitle: (name) => `${name}要认输吗？`,
    resignBody: '认输后无法回到对局，只能观战。',
    keepPlaying: '继续玩',
    missing: { title: '对局不存在', body: '请检查链接是否完整，或请对方重新发送。' },
    abandoned: {
      title: '这场对局已中止',
      body: '所有玩家都已离开，或服务器管理员结束了对局。你可以在首页另开一局。',
    },
    tooLong: { title: '这场对局太长了', body: '对局达到了步数上限，已结束，不计胜负。' },
    failed: (entry) => ({
      title: '这场对局出了故障',
      body:
        entry === null
          ? '游戏遇到错误，无法继续。请告知服务器管理员。'
          : `游戏在第 ${entry} 条记录处遇到错误，无法继续。请告知服务器管理员。`,
    }),
    rulesMissing: {
      title: '服务器缺少这场对局的规则',
      body: '对局已妥善保存。请服务器管理员恢复这个游戏，然后刷新页面。',
    },
    unloaded: { title: '对局加载失败', body: '请检查网络后刷新页面，进度不会丢失。' },
  },

  tools: {
    label: '对局工具',
    rules: '规则',
    rulesOf: (game) => `${game}规则`,
    sound: '声音',
    more: '更多',
    moreTitle: '本局',
    playSounds: '播放音效',
    share: '邀请朋友观战',
    editCopy: '复制并编辑',
    shareHint: '任何拿到链接的人都可以观战。',
  },

  pause: {
    ask: '暂停',
    title: '已暂停',
    asked: (names) => `${list(names)}请求暂停。`,
    awaiting: (names) => `正在等待${list(names)}同意暂停。`,
    agree: '同意',
    decline: '不同意',
    withdraw: '撤回',
    calledOff: '不暂停，对局继续。',
    paused: '对局已暂停。',
    resume: '继续对局',
  },

  takeback: {
    ask: '悔棋',
    asked: (name) => `${name} 请求悔棋。`,
    awaiting: '正在等待其他玩家同意悔棋。',
    agree: '同意',
    decline: '拒绝',
    refused: '悔棋请求被拒绝了。',
    withdraw: '撤回',
  },

  rematch: {
    ask: '再来一局',
    offered: (name) => `${name}邀请你再来一局。`,
    accept: '接受邀请',
    go: '前往下一局',
    acceptBriefly: '接受',
    decline: '不了',
    off: '下一局已取消。',
  },

  herald: {
    label: '播报',
    turnOf: (name) => `${name}，轮到你了。`,
    next: (action) => `下一步：${action}。`,
    skipped: (count) => `另有 ${count} 条消息未播报。`,
    over: '对局结束。',
  },

  result: {
    title: '排名',
    over: '对局结束',
    won: (names) => (names.length === 1 ? `${names[0]}获胜` : `${list(names)}并列第一`),
    record: '下载对局记录',
    again: '另开一局',
  },

  exit: {
    title: '你已出局',
    placed: (place, seats) => `你已出局，在 ${seats} 人中排第 ${place} 名`,
    watch: '你可以留下来继续观战。',
  },

  moves: {
    clock: (name) => `${name} 超时，系统代为操作。`,
    resignation: (name) => `${name} 认输了。`,
    forfeit: (name) => `${name} 拖延对局，被判负。`,
    by: { clock: '超时代走', stand_in: '托管代走', order: '按你的委托' },
  },

  news: {
    title: '动态',
    none: '暂无新动态。',
    openLog: '查看记录',
    sheet: '对局经过',
  },

  log: { title: '记录', empty: '还没有任何动静。', all: '显示全部记录' },
};
