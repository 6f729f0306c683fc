import type { Command, Event, View } from '../../generated/four';

export interface Four {
  view: View;
  command: Command;
  event: Event;
  board: null;
}
