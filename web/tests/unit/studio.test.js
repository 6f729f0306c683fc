import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { writeBoard } from '../../src/editor/toml';
import { withEdits } from '../../src/studio/board/comments';
import { fieldsOf, readApi, wordsOf } from '../../src/studio/editor/annotations';
import { changesBetween, merge, movedLine } from '../../src/studio/editor/merge';
import { callAround, tableAround } from '../../src/studio/editor/surroundings';
import { changedKeys, preview } from '../../src/studio/inspector/tree';

const annotations = readFileSync(
  new URL('../../../crates/lua/assets/rondel.lua', import.meta.url),
  'utf8',
);
const api = readApi(annotations);

const fieldsAt = (before, isTestFile = false) =>
  fieldsOf(api, tableAround(api, before, isTestFile) ?? '').map(({ name }) => name);

test('every call of the API has help, and a type for each parameter', () => {
  expect(api.calls.size).toBe(annotations.match(/^function /gm).length);
  for (const { name, help, parameters } of api.calls.values()) {
    expect(help, name).not.toBe('');
    const declared = new RegExp(`^function ${name}\\((.*)\\)`, 'm').exec(annotations)[1];
    expect(parameters.map((it) => it.name).join(', ')).toBe(declared);
  }
  expect(api.calls.get('wait_any').parameters[0].type).toMatch(/^\{.*\}$/);
});

test('a table is offered the fields of what it is given to', () => {
  expect(fieldsAt('local game = { name = "a {", ')).toContain('takebacks');
  expect(fieldsAt('local game = { options = { goal = { ')).toContain('default');
  expect(fieldsAt('local game = { options = { ')).toEqual([]);
  expect(fieldsAt('parts.board { pieces = { { at = f(1, 2), ')).toEqual(
    expect.arrayContaining(['via', 'kind']),
  );
  expect(fieldsAt('parts.scores(state.scores, { ')).toEqual(['title', 'goal']);
  expect(fieldsAt('return { { steps = { { 1, 2, expect = { ', true)).toContain('ranks');
  expect(fieldsAt('local game = { view = function(s) if s then end return { ')).toEqual([]);
  expect(fieldsAt('parts.dice({}) -- parts.cards({\nlocal t = { ')).toEqual([]);
  expect(wordsOf(api, 'rondel.Kind')).toContain('chess_king');
});

test('the argument that the cursor is in is found through other calls', () => {
  expect(callAround(api, 'ask(seat, "a,b", max(1, ')).toMatchObject({
    call: { name: 'ask' },
    place: 2,
  });
  expect(callAround(api, 'per_seat(function(seat) local a, b')).toBeUndefined();
});

test('changes to different lines are merged, and those to the same are settled by hand', () => {
  const base = 'a\nb\nc\nd\ne';
  expect(merge(base, 'A\nb\nc\nd\ne', 'a\nb\nc\nd\nE\n')).toBe('A\nb\nc\nd\nE\n');
  const clash = [base, 'mine\nb\nc\nd\ne', 'theirs\nb\nc\nD\ne'];
  expect(merge(...clash)).toBeNull();
  expect(merge(...clash, 'mine')).toBe('mine\nb\nc\nD\ne');
  expect(merge(...clash, 'theirs')).toBe('theirs\nb\nc\nD\ne');
  expect(merge(...clash, 'both')).toMatch(
    /^<+ here\nmine\n=+\ntheirs\n>+ on the disk\nb\nc\nD\ne$/,
  );
});

test('the changes between any two texts lead from one to the other', () => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const text = () =>
    Array.from({ length: below(12) }, () => ['a', 'b', '\n', '\n'][below(4)]).join('');
  for (let round = 0; round < 2000; round++) {
    const [before, after] = [text(), text()];
    const apply = (so, { from, to, insert }) => so.slice(0, from) + insert + so.slice(to);
    expect(changesBetween(before, after).reduceRight(apply, before)).toBe(after);
    expect([merge(before, before, after), merge(before, after, before)]).toEqual([after, after]);
  }
});

test('a line is followed through changes above it', () => {
  expect(movedLine('a\nb\nc\n', 'x\ny\na\nb\nc\nz\n', 2)).toBe(4);
  expect(movedLine('a\nb\nc\n', 'b\nC\n', 3)).toBe(2);
});

test('values are shown as their language writes them', () => {
  const value = { hand: [1, 'two'], '[10]': null, '[9]': { $: 'function' } };
  expect(preview(value, true)).toBe('{ [9] = function, [10] = nil, hand = { 1, "two" } }');
  expect(preview({ hand: [1, null] }, false)).toBe('{ hand: [1, null] }');
  expect(preview(Array(9999).fill(value), true).length).toBeLessThan(150);
  expect(changedKeys({ a: [1], b: 2 }, { a: [1], b: 3, c: 1 })).toEqual(['b', 'c']);
});

test("the board editor's changes leave a file's comments where they were", () => {
  const file = `# Mine\ngame="isle"\n\nsquares = [\n  # The port\n  { at = [0, 0] },\n  { at = [1, 0] }, # east\n]\n# End\n`;
  const squares = [{ at: [0, 1], script: 'say("#1")\n' }, { at: [1, 0] }];
  expect(withEdits(file, writeBoard('isle', { squares }))).toBe(
    file.replace('[0, 0]', `[0, 1], script = '''\nsay("#1")\n'''`),
  );
});

test('any edits of a shipped board say what the editor said, and lose no comment', () => {
  const texts = ["a'''b\n# c", 'x\\n"#y"\n', "it's'", '', '\n#lead', '"""', '灯 #'];
  const edit = fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat(3), fc.constantFrom(...texts));
  const plain = (text) => JSON.parse(JSON.stringify(parse(text)));
  for (const path of [
    'catalogue/src/map_scripts/smugglers-cove.toml',
    'games/src/tycoon/classic.toml',
  ]) {
    const shipped = readFileSync(new URL(`../../../crates/${path}`, import.meta.url), 'utf8');
    let count = 0;
    const file = shipped.replace(
      /^(\[\[.*| {2}\{ .*\},)$/gm,
      (line) => `${line} # note ${count++}.`,
    );
    const holds = (edits) => {
      const board = plain(file);
      let text = file;
      for (const [which, from, to, kind, words] of edits) {
        const lists = [...Object.values(board), board.decks?.[0]?.cards].filter(
          (it) => it?.[0]?.constructor === Object,
        );
        const list = lists[which % lists.length];
        const [moved] = list.splice(from % list.length, 1);
        const copies = [
          [],
          [moved],
          [moved, { ...moved }],
          [{ ...moved, name: words, script: words }],
        ];
        list.splice(to % (list.length + 1), 0, ...copies[list.length ? kind : 1]);
        text = withEdits(text, writeBoard(board.game, board));
      }
      expect(plain(text)).toEqual(board);
      expect(text.match(/# note \d+\./g)).toEqual(file.match(/# note \d+\./g));
    };
    fc.assert(fc.property(fc.array(edit, { maxLength: 4 }), holds), { seed: 1, numRuns: 20 });
  }
});
