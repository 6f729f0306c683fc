// The servers that are compared.

export interface Peer {
  program: 'rondel' | 'colyseus' | 'bgio';
  store: 'memory' | 'sqlite' | 'postgres';
  title: string;
}

export const PEERS = {
  rondel: { program: 'rondel', store: 'sqlite', title: 'Rondel' },
  'rondel-postgres': { program: 'rondel', store: 'postgres', title: 'Rondel' },
  colyseus: { program: 'colyseus', store: 'memory', title: 'Colyseus' },
  'bgio-memory': { program: 'bgio', store: 'memory', title: 'boardgame.io' },
  'bgio-postgres': { program: 'bgio', store: 'postgres', title: 'boardgame.io' },
} satisfies Record<string, Peer>;

export type PeerName = keyof typeof PEERS;

export const PEER_NAMES = Object.keys(PEERS) as PeerName[];

export const isPeerName = (name: string): name is PeerName => Object.hasOwn(PEERS, name);
