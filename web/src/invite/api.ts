import { guest } from '../app/guest.svelte';
import type * as wire from '../generated/protocol';
import { call } from '../net/api';
import { Reading } from '../ui/reading.svelte';

/** For a component. A visitor has played with nobody. */
export const readPlayedWith = (): Reading<wire.PlayedWithList> =>
  new Reading(() => {
    const token = guest.player?.token;
    return token ? () => call('players/me/played-with', { token }) : undefined;
  });

export const declined = (token: string, id: string) =>
  call<wire.PlayerList>(`matches/${id}/declined`, { token });
