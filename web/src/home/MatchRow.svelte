<!-- @component A match in a list: its game, people and terms, and a word on where it stands. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { matchPath } from '../app/address';
  import type { GameInfo, Summary } from '../generated/protocol';
  import { seatNames } from '../match/names';
  import Tag from '../ui/Tag.svelte';
  import { boardWords } from './boards';
  import ListRow from './ListRow.svelte';
  import { pinnedGame, readPinnedGame } from './pinned.svelte';
  import { gameName } from './shipped';
  import { clockWords, rulesWords } from './terms';
  import { words } from './text';

  interface Props {
    match: Summary;
    games: GameInfo[];
    standing: string;
    urgent?: boolean;
    /** In place of its clock: the time left, or a past match's date. */
    time?: string;
    /** It comes under the link. */
    children?: Snippet;
  }

  const { match, games, standing, urgent = false, time, children }: Props = $props();

  const game = $derived(pinnedGame(match, games));
  const names = $derived(
    seatNames(match.seats).filter((_, seat) => match.seats[seat]?.player ?? match.seats[seat]?.bot),
  );
  const terms = $derived([
    match.tournament?.name,
    match.board && boardWords(match.board),
    game && rulesWords(game, match.options),
    time ?? clockWords(match.clock),
    match.status === 'waiting' && match.needs_code && words.lobby.needsCode,
  ]);

  $effect(() => {
    const [listed, offered] = [match, games];
    untrack(() => readPinnedGame(listed, offered));
  });
</script>

<ListRow
  to={matchPath(match.id)}
  game={game ?? { id: match.game, name: match.game }}
  {standing}
  {urgent}
  below={children}
>
  {#snippet heading()}
    <b>{game ? gameName(game) : match.game}</b>
    {#if match.rated}<Tag word={words.terms.rated} />{/if}
  {/snippet}
  <span class="names">
    {#each names as name, nth (nth)}{nth ? words.comma : ''}<bdi>{name}</bdi>{/each}
  </span>
  <span class="hint">{terms.filter(Boolean).join(' · ')}</span>
</ListRow>

<style>
  .names {
    font-size: 0.875rem;
  }
</style>
