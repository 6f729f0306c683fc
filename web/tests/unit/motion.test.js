import { expect, test } from 'vitest';
import { LAG_MS, Queue } from '../../src/games/motion/queue';
import { actingOn } from '../../src/games/tycoon/motion/beats';

const RING = 40;
const viewOf = (ann, bob = {}, rest = {}) => ({
  turn: 0,
  dice: null,
  deeds: [],
  players: [ann, bob].map((player) => ({ at: 0, cash: 100, jailed: false, ...player })),
  ...rest,
});
const threw = { type: 'threw', seat: 0, dice: [1, 2] };
const moved = (from, to, backwards = false) => ({ type: 'moved', seat: 0, from, to, backwards });
const paid = (from, to, amount) => ({ type: 'paid', from, to, amount });
const turn = { type: 'turn_began', seat: 0 };

const queueAt = (at) => new Queue({ view: viewOf({ at }), events: [] }, actingOn(RING));

/** Each beat with the time at which it starts, until `end` or rest. */
function watch(queue, now, end = Infinity) {
  const seen = [];
  for (;;) {
    seen.push({ ...queue.beat, now, waits: queue.suspense });
    if (queue.until === null || queue.until > end) return seen;
    now = queue.until;
    queue.advance(now);
  }
}

function playOut(at, events, view, asked = false) {
  const queue = queueAt(at);
  queue.take({ view, events, asked }, 0);
  return watch(queue, 0);
}

test('dice, steps and rent come in order, and nothing shows before its time', () => {
  const end = viewOf({ at: 1, cash: 70 }, { cash: 130 });
  const seen = playOut(38, [threw, moved(38, 1), paid(0, 1, 30)], end);
  const rows = seen.map(({ cue, view, told, waits }) => {
    const [ann, bob] = view.players;
    return [cue, ann.at, ann.cash, bob.cash, told, waits];
  });
  expect(rows).toEqual([
    ['dice', 38, 100, 100, 0, true],
    ['step', 39, 100, 100, 1, true],
    ['step', 0, 100, 100, 1, true],
    ['step', 1, 100, 100, 1, true],
    ['coin', 1, 70, 130, 3, false],
    [undefined, 1, 70, 130, 3, false],
  ]);
  expect(seen.at(-1).view).toBe(end);
});

test('a token walks backwards over the start, and flies to jail', () => {
  const places = (...play) => playOut(...play).map(({ view }) => view.players[0].at);
  expect(places(2, [moved(2, 39, true)], viewOf({ at: 39 }))).toEqual([1, 0, 39, 39]);
  const jailed = { type: 'jailed', seat: 0, from: 30 };
  expect(places(29, [moved(29, 30), jailed], viewOf({ at: 10 }))).toEqual([30, 10, 10]);
});

test('a building appears after it is paid for, and keeps nobody waiting', () => {
  const end = viewOf({ cash: 50 }, {}, { deeds: [{ square: 1, level: 1 }] });
  const seen = playOut(0, [paid(0, null, 50), { type: 'built', square: 1 }], end, true);
  expect(seen.map(({ cue, view, waits }) => [cue, view.deeds.length, waits])).toEqual([
    ['coin', 0, false],
    ['build', 1, false],
    [undefined, 1, false],
  ]);
});

test('a long move of my own is hurried, with no step left out', () => {
  const events = [threw, moved(0, 7), { type: 'drew' }, moved(7, 5)];
  const seen = playOut(0, events, viewOf({ at: 5 }), true);
  expect(seen.filter(({ cue }) => cue === 'step')).toHaveLength(45);
  expect(seen.at(-1).now).toBeCloseTo(LAG_MS.ownThrow);
});

test.for([0, 20, 300, 5000])('turns %i ms apart end on the view, within the lag', (gap) => {
  const queue = queueAt(0);
  let [events, view, seen] = [[], null, []];
  for (let nth = 0; nth < 100; nth++) {
    const [from, to] = [(nth * 7) % RING, (nth * 7 + 7) % RING];
    events = [...events, turn, threw, moved(from, to), paid(null, 0, 1)];
    view = viewOf({ at: to, cash: 101 + nth });
    queue.take({ view, events, asked: false }, nth * gap);
    seen.push(...watch(queue, nth * gap, nth < 99 ? (nth + 1) * gap : Infinity));
  }
  const told = seen.map((beat) => beat.told);
  expect(told).toEqual(told.toSorted((a, b) => a - b));
  expect(seen.at(-1).view).toBe(view);
  expect(seen.at(-1).told).toBe(400);
  expect(seen.at(-1).now).toBeLessThanOrEqual(99 * gap + LAG_MS.watching + 1e-6);
});

test('an ask waits only briefly for older moves, whatever else arrives', () => {
  const queue = queueAt(0);
  const view = viewOf({ at: 12 });
  let events = [threw, moved(0, 12), { type: 'drew' }];
  queue.take({ view, events, asked: false }, 0);
  for (let now = 0; now <= LAG_MS.asked; now += 100) {
    expect(queue.suspense).toBe(true);
    events = [...events, paid(1, null, 0)];
    queue.take({ view, events, asked: true }, now);
    if (!queue.suspense) break;
  }
  queue.advance(LAG_MS.asked + 1);
  expect(queue.suspense).toBe(false);
});

test.for([
  ['a leap over turns', [threw, moved(0, 3), turn, threw, turn]],
  ['a step backwards', [threw]],
])('%s is shown at once and in silence', ([, events]) => {
  const queue = queueAt(0);
  queue.take({ view: viewOf({ at: 3 }), events: [threw, moved(0, 3)], asked: false }, 0);
  const view = viewOf({ at: 9 });
  queue.take({ view, events, asked: false }, 10);
  expect(queue.beat).toEqual({ view, told: events.length, ms: 0 });
  expect(queue.until).toBeNull();
});

test('a timer that is late passes over what it missed', () => {
  const queue = queueAt(0);
  const view = viewOf({ at: 3 });
  queue.take({ view, events: [threw, moved(0, 3)], asked: false }, 0);
  queue.advance(60_000);
  expect(queue.beat).toEqual({ view, told: 2, ms: 0 });
  expect(queue.until).toBeNull();
});

test("when a shared screen is covered, no beat of the last viewer's plays on", () => {
  const queue = queueAt(38);
  const secret = viewOf({ at: 1 }, {}, { hand: ['levy'] });
  queue.take({ view: secret, events: [threw, moved(38, 1)], asked: false }, 0);
  const covered = { view: viewOf({ at: 1 }), events: [threw, moved(38, 1)], asked: false };
  queue.restart(covered);
  queue.take(covered, 1);
  expect(watch(queue, 1).map(({ view }) => view)).toEqual([covered.view]);
});
