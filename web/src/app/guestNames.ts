// A mood and a creature of the shore: a name to start with, which is nobody's own.

import { localise } from '../text/language';

const en = {
  moods: 'Breezy Merry Brave Clever Jolly Nimble Gentle Curious Dapper Lucky Sleepy Plucky',
  creatures: 'Puffin Otter Walrus Pelican Dolphin Narwhal Seahorse Turtle Penguin Octopus Lobster',
  name: (mood: string, creature: string) => `${mood} ${creature}`,
};

const zh: typeof en = {
  moods: '悠闲 快活 勇敢 聪明 开朗 灵巧 温柔 好奇 神气 幸运 贪睡 机灵',
  creatures: '海鹦 海獭 海象 鹈鹕 海豚 白鲸 海马 海龟 企鹅 章鱼 龙虾',
  name: (mood, creature) => `${mood}的${creature}`,
};

function anyOf(spaced: string): string {
  const all = spaced.split(' ');
  return all[Math.floor(Math.random() * all.length)] ?? '';
}

export function guestName(): string {
  const { moods, creatures, name } = localise({ en, zh });
  return name(anyOf(moods), anyOf(creatures));
}
