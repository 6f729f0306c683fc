import { localise } from '../text/language';

const en = {
  title: 'A map from a seed',
  about:
    'Bots try several maps, and the fairest is kept. The same seed and size give the same map.',
  seed: 'Seed',
  another: 'Another seed',
  badSeed: (most: number) => `A seed is a whole number from 0 to ${most}.`,
  size: 'Size',
  sizes: { small: 'Small', medium: 'Medium', large: 'Large' },
  make: 'Make the map',
  cancel: 'Cancel',
  working: 'Bots are trying maps…',
  waiting: 'Waiting for the server…',
  made: 'The map is ready.',
  named: (name: string, seed: number, size: string) =>
    `${name} (seed ${seed}, ${size.toLowerCase()})`,
};

const zh: typeof en = {
  title: '用种子生成地图',
  about: '机器人会试玩几张地图，留下最公平的一张。种子和大小相同，地图就相同。',
  seed: '种子',
  another: '换一个种子',
  badSeed: (most) => `种子须是 0 到 ${most} 之间的整数。`,
  size: '大小',
  sizes: { small: '小', medium: '中', large: '大' },
  make: '生成地图',
  cancel: '取消',
  working: '机器人正在试玩地图…',
  waiting: '正在等待服务器…',
  made: '地图已生成。',
  named: (name, seed, size) => `${name}（种子 ${seed}，${size}）`,
};

export const words = localise({ en, zh });
