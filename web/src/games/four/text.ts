import { list, localise } from '../../text/language';

const en = {
  name: 'Four in a Row',
  grid: 'Grid',
  goal: 'Line up four discs across, up or slantwise.',
  help: [
    'Take turns to drop a disc into a column. It falls to the lowest free hole.',
    'The first to line up four discs across, up or slantwise wins. A full grid with no line is a draw.',
    'By keyboard, the left and right arrows or a digit choose a column, and Enter drops the disc.',
  ],
  column: (nth: number, discs: string[]) =>
    discs.length ? `Column ${nth}, from the bottom: ${list(discs)}` : `Column ${nth}, empty`,
  dropped: (name: string, nth: number) => `${name} drops a disc in column ${nth}.`,
  ask: 'Choose a column',
  lined: 'Four discs are in a line.',
  drawn: 'The grid is full, and nobody has a line.',
  tookBack: (name: string) => `${name} takes a move back.`,
  full: (nth: number) => `Column ${nth} is full.`,
  noSuchColumn: 'There is no such column.',
};

const zh: typeof en = {
  name: '四子棋',
  grid: '棋盘',
  goal: '把四枚棋子连成横线、竖线或斜线。',
  help: [
    '双方轮流把一枚棋子投入某一列，棋子会落到最低的空位。',
    '先把四枚棋子连成横线、竖线或斜线的一方获胜。棋盘下满仍无人连成，则为和局。',
    '使用键盘时，按左右方向键或数字键选择一列，按回车键落子。',
  ],
  column: (nth, discs) =>
    discs.length ? `第 ${nth} 列，从下往上：${list(discs)}` : `第 ${nth} 列，空`,
  dropped: (name, nth) => `${name} 在第 ${nth} 列落子。`,
  ask: '选择一列落子',
  lined: '四枚棋子连成了一线。',
  drawn: '棋盘已下满，无人连成一线。',
  tookBack: (name) => `${name} 悔了一步棋。`,
  full: (nth) => `第 ${nth} 列已经满了。`,
  noSuchColumn: '没有这一列。',
};

export const text = localise({ en, zh });
