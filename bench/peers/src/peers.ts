// The servers that are compared.

export interface Peer {
  program: 'rondel' | 'colyseus' | 'bgio';
  store: 'memory' | 'sqlite' | 'postgres';
  title: string;
}

export const PEERS = {
  rondel: { program: 'rondel', store: 'sqlite', title: 'Rondel' },
  'rondel-baseline': { program: 'rondel', store: 'sqlite', title: 'Rondel (baseline)' },
  'rondel-postgres': { program: 'rondel', store: 'postgres', title: 'Rondel' },
  colyseus: { program: 'colyseus', store: 'memory', title: 'Colyseus' },
  'bgio-memory': { program: 'bgio', store: 'memory', title: 'boardgame.io' },
  'bgio-postgres': { program: 'bgio', store: 'postgres', title: 'boardgame.io' },
} satisfies Record<string, Peer>;

export type PeerName = keyof typeof PEERS;

/** Those that are compared unless others are named. */
export const PEER_NAMES = (Object.keys(PEERS) as PeerName[]).filter(
  (name) => name !== 'rondel-baseline',
);

export const isPeerName = (name: string): name is PeerName => Object.hasOwn(PEERS, name);
