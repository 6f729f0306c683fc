<!-- @component What needs an answer or a look at any game's table: a pause, a takeback, a stand-in. -->
<script lang="ts">
  import { link } from '../app/link.svelte';
  import { text } from '../text';
  import type { LiveMatch } from './live.svelte';
  import Notice from './Notice.svelte';
  import Notifications from './Notifications.svelte';
  import type { Pause } from './pause.svelte';
  import PauseNotice from './PauseNotice.svelte';
  import TakebackNotice from './TakebackNotice.svelte';

  const { match, pause, mine }: { match: LiveMatch; pause: Pause; mine: number[] } = $props();
  const words = text.match;

  const inPlay = $derived(match.result ? [] : mine.filter((seat) => !match.seats[seat]?.out));
</script>

<div aria-live="polite">
  <PauseNotice {match} {pause} />
  <TakebackNotice {match} />
  {#each inPlay.filter((seat) => match.seats[seat]?.stand_in) as seat (seat)}
    <Notice words={words.standIn(match.name(seat))}>
      <button class="button small main" onclick={() => match.comeBack(seat)}>
        {words.comeBack}
      </button>
    </Notice>
  {/each}
  {#if inPlay.length}<Notifications {match} offer />{/if}
  {#if link.state === 'waking'}<Notice words={words.catchingUp} />{/if}
</div>
