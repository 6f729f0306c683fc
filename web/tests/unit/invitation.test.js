import { expect, test } from 'vitest';
import { invitationRoot } from '../../src/room/invitation';

const LAN = 'http://192.168.1.4:8080/';
const PUBLIC = 'https://example.org/games/';

test.for([
  [PUBLIC, LAN, 'http://den.local/', PUBLIC, true],
  [null, LAN, 'http://den.local/games/', 'http://den.local/games/', true],
  [null, LAN, 'http://localhost:8080/', LAN, true],
  [null, LAN, 'http://[::1]:8080/', LAN, true],
  [null, null, 'http://127.0.0.1:8080/', 'http://127.0.0.1:8080/', false],
])('public %s and local %s, seen from %s', ([public_url, local_url, page, url, shared]) => {
  expect(invitationRoot({ public_url, local_url }, new URL(page))).toEqual({ url, shared });
});
