import type { Clock, SeatSpec } from '../generated/protocol';
import { isBot, NEIGHBOUR } from './setup';

type Need = 'account' | 'noServerBots' | 'ownScreens' | 'clock' | 'classic' | 'shipped';

interface Terms {
  account: boolean;
  seats: SeatSpec[];
  clock: Clock | null;
  /** Every option is at its default. */
  classic: boolean;
  /** The board is not somebody's own. */
  shipped: boolean;
}

/** What these terms lack for the match to be rated. */
export function unmetNeeds({ account, seats, clock, classic, shipped }: Terms): Need[] {
  const met: Record<Need, boolean> = {
    account,
    noServerBots: !seats.some(isBot),
    ownScreens: seats.filter((seat) => seat === 'me' || seat.startsWith(NEIGHBOUR)).length < 2,
    clock: clock !== null,
    classic,
    shipped,
  };
  return (Object.keys(met) as Need[]).filter((need) => !met[need]);
}
