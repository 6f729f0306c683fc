import type { Command, Event, View } from '../../generated/liars_dice';

export interface LiarsDice {
  view: View;
  command: Command;
  event: Event;
  board: null;
}
