<!-- @component Lets the host choose another game, board, rules or clock for the same table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import type { GameInfo } from '../generated/protocol';
  import BoardPicker from '../home/BoardPicker.svelte';
  import ClockField from '../home/ClockField.svelte';
  import GamePicker from '../home/GamePicker.svelte';
  import OptionFields from '../home/OptionFields.svelte';
  import type { Values } from '../home/options';
  import { presetValues } from '../home/terms';
  import type { LiveMatch } from '../match/live.svelte';
  import { api } from '../net/api';
  import { Attempt } from '../ui/attempt.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Pending from '../ui/Pending.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { words } from './text';

  const { match, onclose }: { match: LiveMatch; onclose: () => void } = $props();
  const { summary, info } = untrack(() => match);
  const attempt = new Attempt();
  const offered = new Reading(() => api.games);

  /** A table that plays on from a position can change only its clock. */
  const isFixed = summary.played_on_from != null;

  let game = $state.raw<GameInfo>(info);
  let clock = $state.raw(summary.clock);

  /** The table's own game stays as it was pinned, even if its file has changed or gone. */
  const games = $derived.by(() => {
    const listed = offered.value?.games.map((it) => (it.id === info.id ? info : it)) ?? [];
    return listed.includes(info) ? listed : [info, ...listed];
  });
  const isSame = $derived(game === info);
  let board = $derived((isSame && summary.board) || undefined);
  let options = $derived(isSame ? (summary.options as Values) : presetValues(game, 'classic'));

  /** Programs lose their seats with another game, and people never do. */
  const people = $derived(
    match.seats.filter((it) => (it.player ?? it.kept_for) && !it.outside_bot),
  );
  const seats = $derived(Math.max(game.min_seats, Math.min(match.seats.length, game.max_seats)));
  const starts = $derived(people.filter((it) => it.player).length >= game.max_seats);

  async function save() {
    const newBoard = isSame && board?.id === summary.board?.id ? undefined : board?.id;
    const body = isFixed ? { clock } : { game: game.id, board: newBoard, options, clock };
    await guest.signed((token) => api.changeTerms(token, summary.id, body));
    onclose();
  }
</script>

<Dialog title={words.changeTitle} problem={attempt.problem} holdsDraft {onclose}>
  {#if offered.value}
    <form class="stack" onsubmit={attempt.submits(save)}>
      <ClockField bind:clock />
      {#if !isFixed}<GamePicker {games} players={people.length} bind:game />
        {#key game.id}
          {const made = $derived(isSame && summary.board?.origin ? [summary.board] : [])}
          <BoardPicker game={game.id} {made} bind:board />
        {/key}
        <OptionFields {game} {seats} boardId={board?.id} bind:values={options} />{/if}
      <div class="field dialog-foot">
        <p class="hint">{starts ? words.changeStarts : words.changeKeeps}</p>
        <button class="button main" aria-disabled={attempt.busy}>
          {starts ? words.saveAndStart : words.save}
        </button>
      </div>
    </form>
  {:else}
    <Pending of={offered} />
  {/if}
</Dialog>
