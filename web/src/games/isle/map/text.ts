import { languageTag, localise, number } from '../../../text/language';

const count = (many: number, noun: string) => `${many} ${noun}${many === 1 ? '' : 's'}`;

const en = {
  label: 'Map',
  keys: 'Arrow keys move between squares, and Home goes to your token. Plus and minus zoom, and 0 shows the whole island.',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Show the whole island',
  find: 'Follow the mover',
  dice: (faces: number[]) => `Dice: ${faces.join(', ')}`,
  steps: (steps: number) => count(steps, 'step'),
  stepsLeft: (steps: number) => `${steps} to go`,
  comma: ', ',
  forSale: (price: number) => `for sale at ${number(price)}`,
  owned: (owner: string, level: number, toll: number) =>
    `owned by ${owner}, level ${level}, toll ${number(toll)}`,
  fork: 'a fork',
  here: (who: string) => `with ${who}`,
};

const zh: typeof en = {
  label: '地图',
  keys: '方向键在格子间移动，Home 键回到你的棋子。加号和减号缩放，0 显示全岛。',
  zoomIn: '放大',
  zoomOut: '缩小',
  fit: '显示全岛',
  find: '跟随行动的玩家',
  dice: (faces) => `骰子：${faces.join('、')}`,
  steps: (steps) => `${steps} 步`,
  stepsLeft: (steps) => `还剩 ${steps} 步`,
  comma: '，',
  forSale: (price) => `待售，地价 ${number(price)}`,
  owned: (owner, level, toll) => `属于 ${owner}，${level} 级，过路费 ${number(toll)}`,
  fork: '岔路口',
  here: (who) => `这里有 ${who}`,
};

export const text = localise({ en, zh });

const compact = new Intl.NumberFormat(languageTag, { notation: 'compact' }).format;

/** An amount that fits on a plot. */
export const brief = (amount: number): string => (amount < 10_000 ? `${amount}` : compact(amount));
