import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { test } from 'node:test';
import { WebSocketServer } from 'ws';
import { Socket } from '../src/clients/socket.js';

test('messages of any size come back whole from a real server, among its pings', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  let pongs = 0;
  server.on('connection', (peer) => {
    peer.on('pong', () => pongs++);
    peer.on('message', (message: Buffer) => {
      peer.ping();
      peer.send(message);
    });
  });
  const sent = [0, 1, 125, 126, 60_000, 60_000, 60_000, 3].map((size) => 'x'.repeat(size));
  const echoed: string[] = [];
  await new Promise((onClose) => {
    const socket = new Socket((server.address() as AddressInfo).port, '/', {
      onOpen: () => sent.forEach((message) => socket.send(message)),
      onMessage: (message) => echoed.push(message.toString()) === sent.length && socket.close(),
      onClose,
    });
  });
  server.close();
  assert.deepEqual(echoed, sent);
  assert.equal(pongs, sent.length);
});
