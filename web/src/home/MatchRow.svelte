<!-- @component A match in a list: its game, people and terms, and a word on where it stands. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { matchPath } from '../app/address';
  import type { GameInfo, Summary } from '../generated/protocol';
  import { seatNames } from '../match/names';
  import Link from '../ui/Link.svelte';
  import Tag from '../ui/Tag.svelte';
  import { boardWords } from './boards';
  import Emblem from './Emblem.svelte';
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

<li>
  <Link to={matchPath(match.id)} class="row">
    <Emblem game={game ?? { id: match.game, name: match.game }} size={40} />
    <span class="grow lines">
      <span class="row heading">
        <b>{game ? gameName(game) : match.game}</b>
        {#if match.rated}<Tag word={words.terms.rated} />{/if}
        <span class={['standing', { urgent }]}>{standing}</span>
      </span>
      <span class="names">
        {#each names as name, nth (nth)}{nth ? words.comma : ''}<bdi>{name}</bdi>{/each}
      </span>
      <span class="hint">{terms.filter(Boolean).join(' · ')}</span>
    </span>
  </Link>
  {@render children?.()}
</li>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  li > :global(a) {
    gap: 0.75rem;
    margin: 0 -0.5rem;
    padding: 0.55rem 0.5rem;
    border-radius: 0.5rem;
    color: inherit;
    text-decoration: none;
  }

  li > :global(a:hover) {
    background: var(--well);
  }

  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .heading {
    flex-wrap: wrap;
    row-gap: 0.1rem;
  }

  b {
    font-family: var(--display);
    font-weight: 600;
  }

  .names {
    font-size: 0.875rem;
  }

  .standing {
    margin-left: auto;
    padding: 0.05rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
    white-space: nowrap;
  }

  .urgent {
    border-color: transparent;
    background: var(--main);
    color: var(--on-main);
  }
</style>
