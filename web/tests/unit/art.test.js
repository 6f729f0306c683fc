import { afterEach, describe, expect, test, vi } from 'vitest';
import { diePips } from '../../src/games/generic/art/dice';
import { KINDS, RANKS, SUITS } from '../../src/games/generic/art/face';
import { fit, LINE_HEIGHT, widthOf } from '../../src/games/generic/art/fit';
import { nameOf } from '../../src/games/generic/art/names';
import { fillOf, INK, inkOn, isColour, opacityOf } from '../../src/games/generic/art/paint';
import { pipsOf } from '../../src/games/generic/art/suits';

describe('pips', () => {
  const numbers = RANKS.slice(1, 10);

  test('a card has as many as its rank, and a court card has none', () => {
    expect(RANKS.map((it) => pipsOf(it).length)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 0, 0]);
  });

  test('they stand in the usual columns', () => {
    const columns = (rank) =>
      [-1, 0, 1].map((side) => pipsOf(rank).filter(({ x }) => Math.sign(x - 50) === side).length);
    expect(numbers.map((rank) => columns(rank).join('')).join(' ')).toBe(
      '020 030 202 212 303 313 323 414 424',
    );
  });

  test('only the seven has a pip with no partner when it is turned round', () => {
    const lopsided = (pips) =>
      pips.some((a) => !pips.some((b) => a.x + b.x === 100 && a.y + b.y === 140));
    expect(numbers.filter((rank) => lopsided(pipsOf(rank)))).toEqual(['7']);
  });

  test.each(numbers)('on the %s they keep apart, and point away from the middle', (rank) => {
    const pips = pipsOf(rank);
    for (const [at, pip] of pips.entries()) {
      expect(pip.inverted).toBe(pip.y > 70);
      for (const other of pips.slice(at + 1)) {
        expect(Math.hypot(pip.x - other.x, pip.y - other.y)).toBeGreaterThan(pip.size);
      }
    }
  });

  test('a die has them for 1 to 6 only', () => {
    const count = (value) => diePips(value)?.match(/M/g).length;
    expect([1, 2, 3, 4, 5, 6].map(count)).toEqual([1, 2, 3, 4, 5, 6]);
    expect([0, 7, -1, 2.5, undefined].filter(count)).toEqual([]);
  });
});

describe('names', () => {
  afterEach(() => vi.unstubAllGlobals());

  const NAMES = [
    [{ kind: 'chess_queen', colour: 'white' }, 'White queen', '白后'],
    [{ kind: 'card', rank: 'Q', suit: 'spades', seat: 2 }, 'Queen of spades', '黑桃 Q'],
    [{ kind: 'card', rank: '10', suit: 'hearts' }, '10 of hearts', '红桃 10'],
    [{ kind: 'stone', colour: 'black' }, 'Black stone', '黑色棋子'],
    [{ kind: 'house', colour: '#123', seat: 1 }, 'House', '房屋'],
    [{ kind: 'die', value: 5 }, 'Die, 5', '骰子，5'],
    [{ kind: 'token', value: 0, text: '0' }, 'Token, 0', '标记，0'],
    [{ kind: 'card', hidden: true, rank: 'A', suit: 'clubs' }, 'Face-down card', '背面朝上的牌'],
    [{ kind: 'card', title: 'Mill', text: 'Draw', value: 3 }, 'Mill, Draw, 3', 'Mill，Draw，3'],
    [{ kind: 'card', text: 'Skip', colour: 'red' }, 'Red card, Skip', '红牌，Skip'],
  ];

  test.each(NAMES)('%j is %s', (face, english) => expect(nameOf(face)).toBe(english));

  test('in Chinese', async () => {
    vi.stubGlobal('navigator', { languages: ['zh-CN'] });
    vi.resetModules();
    const chinese = await import('../../src/games/generic/art/names');
    expect(NAMES.map(([face]) => chinese.nameOf(face))).toEqual(NAMES.map((it) => it[2]));
  });

  test('every kind has one, and every playing card its own', () => {
    for (const kind of KINDS) expect(nameOf({ kind })).toMatch(/^[A-Z][a-z]+$/);
    const pack = SUITS.flatMap((suit) => RANKS.map((rank) => nameOf({ kind: 'card', rank, suit })));
    expect(new Set(pack).size).toBe(52);
  });
});

describe('colours', () => {
  test('are names or hex, and nothing else reaches a style', () => {
    const good = ['red', '#abc', '#A1B2C3', '#a1b2c380'];
    const bad = ['pink', 'constructor', '#abcd', '#ggg', 'url(a.svg)', '#abc;top:0', ''];
    expect([...good, ...bad, 3, null].filter(isColour)).toEqual(good);
    for (const colour of bad) expect(fillOf(colour)).toBe(fillOf('grey'));
  });

  test('take an ink that reads on them', () => {
    for (const it of ['white', 'yellow', 'orange', 'grey', '#0f0']) expect(inkOn(it)).toBe(INK);
    for (const it of ['black', 'red', 'green', 'blue', '#00f']) expect(inkOn(it)).toBe('#fff');
  });

  test('may be translucent', () => {
    expect(['red', '#000', '#00000033'].map(opacityOf)).toEqual([1, 1, 0.2]);
  });
});

describe('lettering', () => {
  test.each([
    '8',
    'Place two roads at no cost, anywhere that you could build.',
    'Donaudampfschifffahrtsgesellschaft',
    '移动强盗，然后从相邻的一位玩家手中抽取 1 张牌（随机）。',
    '-2 for a well-known\nfault',
  ])('%j is all there, within its box', (words) => {
    const { lines, size } = fit(words, 78, 50, 30);
    expect(lines.join('').replace(/\s/g, '')).toBe(words.replace(/\s/g, ''));
    expect(Math.max(...lines.map(widthOf)) * size).toBeLessThan(78.01);
    expect(((lines.length - 1) * LINE_HEIGHT + 1) * size).toBeLessThan(50.01);
  });

  test('Chinese wraps between characters, but not before a stop', () => {
    expect(fit('抽三张，弃两张。', 32, 100, 10).lines).toEqual(['抽三', '张，弃', '两张。']);
  });
});
