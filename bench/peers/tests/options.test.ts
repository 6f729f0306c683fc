import assert from 'node:assert/strict';
import { test } from 'node:test';
import { UsageError } from '../src/command.js';
import { parseOptions } from '../src/options.js';
import { PEER_NAMES } from '../src/peers.js';

test('the default is three runs of everything', () => {
  assert.deepEqual(parseOptions([]), {
    peers: PEER_NAMES,
    repeats: 3,
    only: undefined,
    json: undefined,
  });
});

test('a bad argument is named', () => {
  for (const line of [
    'chess',
    '--repeats 0',
    '--repeats 1.5',
    '--repeats 26',
    '--only all',
    '--json',
    '--fast',
  ]) {
    const args = line.split(' ');
    const named = (error: unknown) =>
      error instanceof UsageError && args.every((arg) => error.message.includes(arg));
    assert.throws(() => parseOptions(args), named, line);
  }
});
