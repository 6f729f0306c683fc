// What all the panes of one game's workbench share.

import { createContext } from 'svelte';
import type { Place } from '../generated/studio';
import type { GameApi } from './api';
import type { Files } from './editor/files.svelte';
import type { StudioMatch } from './match/match.svelte';

export interface Bench {
  api: GameApi;
  match: StudioMatch;
  files: Files;
  /** Brings a line into view in the editor. */
  reveal(place: Place): void;
  /** Saves every file that has changed, and has the match catch up. False if one was not saved. */
  save(): Promise<boolean>;
  /** Shows a match that the studio has just been told to open. */
  showOpened(): Promise<void>;
}

export const [getBench, setBench] = createContext<Bench>();
