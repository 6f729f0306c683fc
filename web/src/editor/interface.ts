// What the editor and whoever mounts it know of each other.

import type { Snippet } from 'svelte';
import type { BoardVerdict, TrialReport } from '../generated/protocol';

/** The only judge of a board. Both throw a `Refusal` for a final no. */
export interface BoardService {
  /** The editor reads a text through the verdict's `document`, and says when it needs that. */
  judge(source: string, wantsDocument: boolean): Promise<BoardVerdict>;
  try(source: string, seats: number, games: number): Promise<TrialReport>;
}

export type Place = [column: number, row: number];

/** A Tycoon square's place is its number. */
export type Selection =
  { kind: 'square'; place: Place | number } | { kind: 'street' | 'character'; id: string };

/** The selected object of an Isle map. */
export interface Scriptable {
  selection: Selection;
  script: string | undefined;
  /** An edit like any other. Undefined removes the script. */
  setScript: (script: string | undefined) => void;
}

export interface Toolbar {
  /** The board's name, in the page's language. */
  name: string;
  /** False if the board is known to have mistakes, which are then shown. */
  vet: () => boolean;
}

/** What each game's `Editor.svelte` is given. */
export interface GameEditorProps {
  selected?: Selection;
  /** Lets characters be added. */
  allowsScripts?: boolean;
  /** Drawn under the selected object's panel. */
  aside?: Snippet<[Scriptable]>;
}

export interface EditorProps extends GameEditorProps {
  /** It may not change: another game needs another editor. */
  game: string;
  /** The board's TOML. A value that `onchange` has not just given is a change from outside. */
  source: string;
  service: BoardService;
  onchange: (source: string, name: string) => void;
  /** The most bots that can try the board. */
  mostSeats?: number;
  /** Drawn at the end of the toolbar. */
  actions?: Snippet<[Toolbar]>;
}
