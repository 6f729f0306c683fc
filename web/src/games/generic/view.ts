// The view for a game that has no folder of its own.

import type { GameInfo } from '../../generated/protocol';
import { gameName } from '../../home/shipped';
import type { GameView } from '../table';
import Table from './Table.svelte';
import { describe, explain } from './words';

export const genericView = (game: GameInfo): GameView => ({
  name: gameName(game),
  Table,
  describe,
  explain,
});
