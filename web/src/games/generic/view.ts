// The view for a game that has no folder of its own.

import { api } from '../../net/api';
import type { GameView } from '../table';
import Table from './Table.svelte';
import { describe, humanise } from './words';

export async function genericView(game: string): Promise<GameView> {
  const known = await api.games().catch(() => null);
  const name = known?.games.find(({ id }) => id === game)?.name ?? humanise(game);
  return { name, Table, describe };
}
