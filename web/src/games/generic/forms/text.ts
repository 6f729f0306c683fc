import { localise, number } from '../../../text/language';

const en = {
  send: 'Send',
  choose: 'Choose',
  opens: (title: string) => `${title}…`,
  variant: 'Which one',
  player: 'Player',
  range: (min: number, max: number) => `From ${number(min)} to ${number(max)}`,
  slider: (label: string) => `${label}, as a slider`,
  more: (label: string) => `${label}, one more`,
  fewer: (label: string) => `${label}, one fewer`,
  total: (total: number) => `Total ${number(total)}`,
  pick: {
    exactly: (count: number) => `Pick ${count}`,
    atLeast: (least: number) => `Pick at least ${least}`,
    atMost: (most: number) => `Pick up to ${most}`,
    between: (least: number, most: number) => `Pick ${least} to ${most}`,
  },
  picked: (count: number) => `${count} picked`,
};

const zh: typeof en = {
  send: '提交',
  choose: '选择',
  opens: (title) => `${title}…`,
  variant: '选择一项',
  player: '玩家',
  range: (min, max) => `范围为 ${number(min)} 至 ${number(max)}`,
  slider: (label) => `${label}（滑块）`,
  more: (label) => `${label}，加一`,
  fewer: (label) => `${label}，减一`,
  total: (total) => `合计 ${number(total)}`,
  pick: {
    exactly: (count) => `请选 ${count} 项`,
    atLeast: (least) => `至少选 ${least} 项`,
    atMost: (most) => `最多选 ${most} 项`,
    between: (least, most) => `请选 ${least} 至 ${most} 项`,
  },
  picked: (count) => `已选 ${count} 项`,
};

export const text = localise({ en, zh });
