// What the page round a table, a live match's or a replay's, hands to the shell.

import { createContext, type Snippet } from 'svelte';
import type { Ending, GameView } from '../games/table';

export interface Surroundings {
  game: GameView;
  /** The standings, and what to do next. */
  outcome: Snippet<[ending: Ending]>;
  talk?: Snippet;
  /** Requests that need an answer, such as one for a pause. */
  notices?: Snippet;
  /** For a replay: the move on show in words, in place of the prompt. `onlog` opens a hidden log. */
  caption?: Snippet<[onlog?: () => void]>;
  /** For a shared screen: whose it is, and the way to uncover it. */
  handover?: Snippet;
  /** The screen is shared and shows only what is public. */
  covered?: boolean;
}

export const [getSurroundings, setSurroundings] = createContext<() => Surroundings>();
