import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { printed } from '../../src/games/tycoon/text/zh-board';

const file = new URL('../../../crates/games/src/tycoon/classic.toml', import.meta.url);
const values = (key) =>
  [...readFileSync(file, 'utf8').matchAll(new RegExp(`^${key} = "(.*)"$`, 'gm'))].map(
    (it) => it[1],
  );

test('the Chinese board has every name and card of the standard one, and no others', () => {
  expect(new Set(printed.keys())).toEqual(new Set([...values('name'), ...values('text')]));
});

test('Chinese names fit a square', () => {
  for (const name of values('name')) expect(printed.get(name)).toMatch(/^\p{Script=Han}{2,4}$/u);
});

test('Chinese cards give the same sums', () => {
  for (const card of values('text')) {
    expect(printed.get(card).match(/\d+/g), card).toEqual(card.match(/\d+/g));
  }
});
