import assert from 'node:assert/strict';
import { test } from 'node:test';
import { askId, frameSeq } from '../src/clients/rondel-bytes.js';

const bytes = (message: object) => Buffer.from(JSON.stringify(message));
const frame = (ask: object | null) => bytes({ type: 'frame', match: 'm', seat: 0, seq: 40, ask });

test('a frame gives its seq and its ask', () => {
  assert.equal(frameSeq(frame(null)), 40);
  assert.equal(askId(frame({ id: 109, kind: 'drop' })), 109);
});

test("another message's seq is not a move", () => {
  assert.equal(frameSeq(bytes({ type: 'ack', id: null, seq: 3 })), undefined);
});

test('an error, a missing ask and another order of fields all throw', () => {
  assert.throws(() => frameSeq(bytes({ type: 'error', message: 'too late' })), /too late/);
  assert.throws(() => askId(frame(null)), /expected/);
  assert.throws(() => frameSeq(bytes({ seq: 1, type: 'frame' })), /expected/);
});
