import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { decode } from '../../src/boards/files';
import { removeScripts } from '../../src/editor/document';
import { readFigure } from '../../src/editor/fields/figure';
import { roadsFrom } from '../../src/editor/isle/chart';
import * as edits from '../../src/editor/isle/edits';
import { gapIn } from '../../src/editor/isle/gap';
import { closed, extended, steadied } from '../../src/editor/isle/stroke';
import { writeBoard } from '../../src/editor/toml';
import { cardsOf, setFigure } from '../../src/editor/tycoon/cards';
import { hasUsualRents, termsFor } from '../../src/editor/tycoon/rents';
import * as squares from '../../src/editor/tycoon/squares';

const plain = (value) => JSON.parse(JSON.stringify(value));
const shipped = (path) =>
  plain(parse(readFileSync(new URL(`../../../crates/games/src/${path}`, import.meta.url), 'utf8')));
const town = () => shipped('tycoon/classic.toml');

function scriptedMap() {
  const chart = shipped('isle/maps/lantern-bay.toml');
  chart.squares[7].script = 'place("1,4")\n';
  chart.streets[0].script = '-- quay\n';
  chart.characters = [{ id: 'mei', name: 'Mei', at: [1, 4], script: '' }];
  return chart;
}

const roads = (chart) =>
  chart.squares.flatMap((it) => roadsFrom(chart, it).map((to) => `${it.at}>${to}`));

test('any script is written so that it reads back the same', () => {
  const unit = fc.constantFrom(...'a \n\r\t\\\'"\0\x7f\u00a0字', "'''", '"""');
  const survives = (script) => {
    const board = { game: 'isle', squares: [{ script }], characters: [{ id: 'a', script }] };
    expect(plain(parse(writeBoard('isle', board)))).toEqual(board);
  };
  fc.assert(fc.property(fc.string({ unit }), survives), { seed: 1, numRuns: 1000 });
  expect(writeBoard('isle', scriptedMap())).toContain(`script = '''\nplace("1,4")\n''' },`);
});

test('suggested rents are the shipped ones at their prices, and never fall as prices rise', () => {
  const streets = town().squares.filter(({ kind }) => kind === 'street');
  expect(streets.filter((it) => !hasUsualRents(it))).toEqual([]);
  for (const street of streets.slice(1)) expect(street).toMatchObject(termsFor(street.price));
  for (let price = 0; price < 900; price++) {
    const [cheaper, dearer] = [termsFor(price).rent, termsFor(price + 1).rent];
    expect(dearer.filter((rent, level) => !(rent >= cheaper[level]))).toEqual([]);
  }
});

test('a new price leaves alone the figures that were chosen by hand', () => {
  const street = { ...town().squares[11], rent: [1, 2, 3, 4, 5, 6], house_cost: 7 };
  squares.reprice(street, 400);
  expect(street).toMatchObject({ rent: [1, 2, 3, 4, 5, 6], house_cost: 7, mortgage: 200 });
});

test('cards lead to the same squares however the ring is rearranged', () => {
  const goals = (it) => cardsOf(it).flatMap(({ square }) => it.squares[square]?.name ?? []);
  const board = town();
  squares.addSquareAfter(board, 2);
  squares.moveSquare(board, 40, 1);
  squares.removeSquare(board, 2);
  expect(goals(board)).toEqual(goals(town()));
  expect(squares.removeSquare(board, 1).words).toBe('The card that led there went too.');
  expect(goals(board)).toEqual(goals(town()).filter((it) => it !== 'Aurora Parade'));
});

test('a card’s text follows its figure only where that is plain', () => {
  const after = (text) => {
    const card = { id: 'A', text, effect: 'pay', amount: 50 };
    setFigure(card, 'amount', 75);
    return card.text;
  };
  expect(after('At No. 150, pay 50.')).toBe('At No. 150, pay 75.');
  expect(after('For 50 eels, pay 50.')).toBe('For 50 eels, pay 50.');
});

test('a square that is moved takes its roads, script and characters', () => {
  const chart = scriptedMap();
  expect(edits.move(chart, [1, 4], [-1, 4]).words).toContain('names the place 1,4');
  expect(chart.squares[7]).toEqual({ ...scriptedMap().squares[7], at: [-1, 4] });
  expect(chart.characters[0].at).toEqual([-1, 4]);
  expect(edits.settle(chart)).toEqual([1, 0]);
  expect(roads(chart)).toEqual(expect.arrayContaining(['1,4>0,4', '0,4>2,3', '0,4>3,4']));
});

test('drawing and erasing change no other road, and no script', () => {
  const chart = scriptedMap();
  edits.draw(chart, extended([[1, 9]], [1, 11]));
  expect(roads(chart).sort()).toEqual([...roads(scriptedMap()), '1,9>1,10', '1,10>1,11'].sort());
  edits.erase(chart, extended([[1, 10]], [1, 11]));
  chart.squares.forEach((it) => (it.to = roadsFrom(chart, it)));
  expect(chart).toMatchObject(scriptedMap());

  edits.erase(chart, [[0, 6]]);
  expect(roads(chart)).toContain('0,7>0,5');
  const quay = chart.squares.filter(({ street }) => street === 'quay').map(({ at }) => at);
  edits.paint(chart, [...quay, [1, 4]], { kind: 'park' });
  expect(chart.streets[0].script).toBe('-- quay\n');
  expect(chart.squares[6]).toMatchObject({ kind: 'park', script: 'place("1,4")\n' });
});

/** The map that a drag through these points, in columns and rows, draws on an empty sea. */
function dragged(start, ...corners) {
  let [path, from] = [[start.map(Math.round)], start];
  for (const to of corners) {
    for (let step = 1; step <= 40; step++) {
      const exact = from.map((it, axis) => it + ((to[axis] - it) * step) / 40);
      path = extended(path, steadied(exact, path.at(-1), start));
    }
    from = to;
  }
  const chart = { name: 'Sea', streets: [], squares: [] };
  edits.draw(
    chart,
    closed(path, () => false),
  );
  return chart;
}

test('a drag that ends at or beside its start draws one ring, wherever in a cell it began', () => {
  const offsets = [-0.49, -0.3, 0, 0.3, 0.49];
  const misses = [-0.9, -0.5, 0, 0.5, 0.9];
  const pairs = (all) => all.flatMap((a) => all.map((b) => [a, b]));
  for (const [x, y] of pairs(offsets).map(([across, down]) => [5 + across, 5 + down]))
    for (const [across, down] of pairs(misses)) {
      const end = [x + across, y + down];
      const chart = dragged([x, y], [10, y], [10, 9], [end[0], 9], end);
      const told = JSON.stringify({ x, y, end });
      expect(
        chart.squares.filter(({ to }) => to),
        told,
      ).toEqual([]);
      if (!across && !down) expect(chart.squares, told).toHaveLength(18);
    }
});

test('open roads are traced to the square at fault', () => {
  const gap = (chart) => {
    const { kind, squares } = gapIn(chart, [{ key: 'no_way_back' }]);
    return `${kind} ${squares.map(({ at }) => at)}`;
  };
  expect(gap(dragged([0, 0], [5, 0], [5, 4], [0, 4]))).toBe('end 0,4');
  expect(gap(dragged([0, 0], [5, 0], [5, 4], [2, 4], [2, 0]))).toBe('start 0,0');
});

test('a character’s new id is told of if a script has the old one', () => {
  const chart = scriptedMap();
  expect(edits.setCharacterId(chart, 0, 'may')).toBeUndefined();
  chart.streets[0].script = 'call("character/may", "wave")';
  expect(edits.setCharacterId(chart, 0, 'tom').words).toContain('character/may');
  expect(chart.characters[0].id).toBe('tom');
});

test('removing the scripts leaves the rest of the map', () => {
  const chart = scriptedMap();
  removeScripts(chart);
  expect(chart).toEqual(shipped('isle/maps/lantern-bay.toml'));
});

test('figures and files are read as people type and save them', () => {
  expect([' 1,200 ', '１２００', '1 200'].map(readFigure)).toEqual([1200, 1200, 1200]);
  const money = ['£1,200', '￥ 1200', '1200元', '1’200 €', '$1,200.00'];
  expect(money.map(readFigure)).toEqual(money.map(() => 1200));
  expect(
    ['', '£', '1,2', '1.5', '1.200', '0,500', '-3', '£-3', '1e3', '9'.repeat(20)].flatMap(
      (it) => readFigure(it) ?? [],
    ),
  ).toEqual([]);
  const wide = Buffer.from('\ufeff港', 'utf16le');
  const files = [
    Buffer.from('\ufeff港'),
    wide,
    Buffer.from(wide).swap16(),
    Buffer.from([0xb8, 0xdb]),
  ];
  expect(files.map(decode)).toEqual(['港', '港', '港', undefined]);
});
