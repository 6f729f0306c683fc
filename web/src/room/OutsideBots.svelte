<!-- @component The programs that are connected for this game, which the host may invite. -->
<script lang="ts">
  import type { Player, SeatChange } from '../generated/protocol';
  import type { LiveMatch } from '../match/live.svelte';
  import { api } from '../net/api';
  import { isFree } from './seats';
  import { words } from './text';

  const { match, change }: { match: LiveMatch; change: (body: SeatChange) => void } = $props();
  const id = $props.id();

  const REFRESH_MS = 4000;

  let connected = $state.raw<Player[]>([]);
  let invited = $state.raw<Player>();

  const seat = $derived(match.seats.findIndex(isFree));
  const isHere = (bot: Player) => match.seats.some((it) => (it.player ?? it.kept_for) === bot.id);
  const bots = $derived(connected.filter((bot) => bot.account || !match.summary.rated));

  /** The bot whose invitation showed among the seats, and went again. */
  let declined = $state.raw<Player>();
  let awaited: Player | undefined;

  $effect(() => {
    if (invited && isHere(invited)) [awaited, declined] = [invited, undefined];
    else if (awaited) [awaited, declined] = [undefined, awaited];
  });

  $effect(() => {
    // The page says so when the server is out of reach, and the next look may go through.
    const look = () =>
      api.bots(match.summary.game).then(
        (list) => (connected = list.bots),
        () => {},
      );
    void look();
    const timer = setInterval(look, REFRESH_MS);
    return () => clearInterval(timer);
  });

  function invite(bot: Player) {
    invited = bot;
    change({ type: 'invite', seat, bot: bot.id });
  }
</script>

{#if bots.length}
  <h3 {id}>{words.outsideBots}</h3>
  <ul class="stack" aria-labelledby={id}>
    {#each bots as bot (bot.id)}
      <li class="row">
        <b class="grow"><bdi>{bot.name}</bdi></b>
        <button
          class="button small"
          disabled={seat < 0 || isHere(bot)}
          aria-label={words.inviteBot(bot.name)}
          onclick={() => invite(bot)}
        >
          {words.askBot}
        </button>
      </li>
    {/each}
  </ul>
{/if}
{#if declined}<p class="hint" role="status">{words.botDeclined(declined.name)}</p>{/if}
