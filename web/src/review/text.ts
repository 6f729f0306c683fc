import { languageTag, list, localise, number } from '../text/language';

const moment = new Intl.DateTimeFormat(languageTag, { dateStyle: 'medium', timeStyle: 'short' });
const pips = (dice: readonly number[]) => list(dice.map(String));

const en = {
  title: (game: string) => `Review of a match of ${game}`,
  parts: 'Review',
  leave: 'Back to the match',
  record: 'Download the record',
  loading: 'Loading the moves…',
  offline: 'The server cannot be reached. Trying again…',
  retry: 'Try again',
  standings: 'Final standings',

  transport: {
    label: 'Replay controls',
    start: 'Go to the start',
    back: 'Previous move',
    play: 'Play',
    pause: 'Pause',
    forward: 'Next move',
    end: 'Go to the end',
    speed: 'Speed',
    scrubber: 'Position in the match',
    place: (at: number, last: number) => `Move ${number(at)} of ${number(last)}`,
    keys: 'The left and right arrows step one move, or ten with Shift. Home and End go to either end. Space plays and pauses.',
  },

  playOn: {
    button: 'Play on from here',
    title: (at: number) => `Play on from move ${number(at)}`,
    about:
      'A new, unrated match starts from this position, with fresh luck. Whatever each player holds stays as it was.',
    out: 'Already out',
  },

  chart: {
    picture: (title: string) => `${title}, move by move. The table gives the figures.`,
    hint: 'Choose a point to see that move on the table, or a player to pick out their line.',
    player: 'Player',
    at: (seq: number) => `Move ${number(seq)}`,
    peak: 'Highest',
    final: 'Final',
  },

  dice: {
    label: 'Fair dice',
    passed: 'The dice check out',
    failed: 'The dice do not check out',
    moot: 'No throw was left to chance',
    how: 'Before the first throw, the server picked a secret seed and published its hash as a commitment. Now that the seed is revealed, your browser has worked out every throw again.',
    seedFits: 'The seed matches its commitment.',
    seedDiffers: 'The seed does not match its commitment.',
    remembered: (at: number) =>
      `This browser saved the commitment before the match ended, on ${moment.format(at)}. Throws after that could not be changed unnoticed.`,
    fromServer:
      'This browser has no commitment from before the end, so it used the one that the server gives now. For proof, compare it with one that a player saved.',
    commitment: 'Commitment',
    seed: 'Revealed seed',
    hash: 'SHA-256 of the seed',
    malformed: 'The seed is not 32 bytes in hexadecimal.',
    follow: (count: number) =>
      count === 1
        ? 'The one throw follows from the seed.'
        : `All ${number(count)} throws follow from the seed.`,
    differ: (wrong: number, all: number) =>
      `${number(wrong)} of ${number(all)} throws ${wrong === 1 ? 'does' : 'do'} not follow from the seed.`,
    firstWrong: (seq: number, shown: readonly number[], expected: readonly number[]) =>
      `At move ${number(seq)} the match showed ${pips(shown)}, where ${pips(expected)} should have come.`,
    show: 'Show that move',
    set: (count: number) =>
      count === 1
        ? 'The first die was set for practice, and is left out of the counts.'
        : `The first ${number(count)} dice were set for practice, and are left out of the counts.`,
    earlier:
      'This match played on from another. Dice thrown before its start are not checked here.',
    totals: 'Totals of two dice',
    total: 'Total',
    faces: 'Single dice',
    face: 'Face',
    seen: 'Thrown',
    expected: 'Expected',
    luck: 'Fair dice stray from the expected counts too, most of all in a short match.',
  },
};

const zh: typeof en = {
  title: (game) => `${game}对局复盘`,
  parts: '复盘',
  leave: '返回对局',
  record: '下载对局记录',
  loading: '正在加载对局过程…',
  offline: '无法连接服务器，正在重试…',
  retry: '重试',
  standings: '最终排名',

  transport: {
    label: '回放控制',
    start: '回到开局',
    back: '上一步',
    play: '播放',
    pause: '暂停',
    forward: '下一步',
    end: '跳到终局',
    speed: '速度',
    scrubber: '对局进度',
    place: (at, last) => `第 ${number(at)} 步，共 ${number(last)} 步`,
    keys: '左右方向键每次移动一步，按住 Shift 则移动十步。Home 和 End 键跳到开局和终局。空格键播放或暂停。',
  },

  playOn: {
    button: '从这里接着玩',
    title: (at) => `从第 ${number(at)} 步接着玩`,
    about: '从这个局面开始一场不计分的新对局，之后的运气重新决定。各位玩家手中已有的东西保持不变。',
    out: '已经出局',
  },

  chart: {
    picture: (title) => `${title}的逐步变化。具体数字见表格。`,
    hint: '点选图上任意位置可查看当时的局面，点选玩家可突出其曲线。',
    player: '玩家',
    at: (seq) => `第 ${number(seq)} 步`,
    peak: '最高',
    final: '最终',
  },

  dice: {
    label: '骰子验证',
    passed: '骰子通过验证',
    failed: '骰子未通过验证',
    moot: '本局没有随机掷骰',
    how: '第一次掷骰之前，服务器选定了一个保密的种子，并公布其哈希值作为承诺。现在种子已经公开，你的浏览器据此重新算出了每一次掷骰。',
    seedFits: '种子与承诺值一致。',
    seedDiffers: '种子与承诺值不一致。',
    remembered: (at) =>
      `此浏览器在对局结束前（${moment.format(at)}）保存了承诺值，此后的掷骰如有改动都会被发现。`,
    fromServer:
      '此浏览器没有在对局结束前保存承诺值，因此使用了服务器现在提供的值。如需确证，请与玩家保存的承诺值核对。',
    commitment: '承诺值',
    seed: '公开的种子',
    hash: '种子的 SHA-256 值',
    malformed: '种子不是 32 字节的十六进制数。',
    follow: (count) => `全部 ${number(count)} 次掷骰都与种子相符。`,
    differ: (wrong, all) => `${number(all)} 次掷骰中有 ${number(wrong)} 次与种子不符。`,
    firstWrong: (seq, shown, expected) =>
      `第 ${number(seq)} 步显示的点数是 ${shown.join('、')}，而应有的点数是 ${expected.join('、')}。`,
    show: '查看这一步',
    set: (count) => `最先掷出的 ${number(count)} 颗骰子是练习局预设的，不计入统计。`,
    earlier: '本局接着另一场对局进行。开局之前掷出的骰子不在这里验证。',
    totals: '两颗骰子的点数之和',
    total: '总点数',
    faces: '单颗骰子',
    face: '点数',
    seen: '实际次数',
    expected: '期望次数',
    luck: '公平的骰子也会偏离期望次数，对局越短越明显。',
  },
};

export const text = localise({ en, zh });
