<!-- @component The shelf of games, as covers in as many columns as fit. -->
<script lang="ts">
  import type { GameInfo } from '../generated/protocol';
  import Cover from './Cover.svelte';
  import { featured, gameName, taglineOf } from './shipped';
  import { words } from './text';

  interface Props {
    games: GameInfo[];
    game: GameInfo;
    /** Games with fewer seats than this cannot be chosen. */
    players?: number;
  }

  let { games, game = $bindable(), players = 0 }: Props = $props();
  const name = $props.id();

  /** The game that a first visit begins at must be in sight. */
  const shelf = $derived.by(() => {
    const first = featured(games);
    return first ? [first, ...games.filter((it) => it !== first)] : [];
  });

  const longestWord = (words: string) => Math.max(...words.split(' ').map((it) => it.length));
</script>

<fieldset>
  <legend class="unseen">{words.setUp.game}</legend>
  <div class="shelf">
    {#each shelf as each, nth (each.id)}
      {const id = $derived(`${name}-${nth}`)}
      <div class="box">
        <input
          type="radio"
          class="cover"
          {id}
          {name}
          aria-describedby="{id}-tagline"
          checked={each.id === game.id}
          disabled={each.max_seats < players}
          onchange={() => (game = each)}
        />
        <div class="picture"><Cover game={each} /></div>
        <label for={id}>
          <b style:--letters={longestWord(gameName(each))}>{gameName(each)}</b>
          <span class="seats">{words.setUp.players(each.min_seats, each.max_seats)}</span>
        </label>
        <p id="{id}-tagline">{taglineOf(each)}</p>
      </div>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    container: games / inline-size;
  }

  .shelf {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(5rem, 22%), 1fr));
    gap: 0.4rem;
  }

  .box {
    container-type: inline-size;
    position: relative;
    border-radius: 0.6rem;
    background: var(--well);
    box-shadow: 0 0 0 1px var(--line);
  }

  .picture {
    overflow: hidden;
    border-radius: 0.6rem 0.6rem 0 0;
  }

  .box:has(:checked) {
    background: var(--accent);
    box-shadow: 0 0 0 3px var(--accent);
    color: var(--card);
    --soft: var(--card);
  }

  .box:has(:disabled) {
    opacity: 0.45;
  }

  @media (hover: hover) {
    .box:hover:not(:has(:checked, :disabled)) {
      box-shadow: 0 0 0 2px var(--accent);
    }
  }

  /* The sticky buttons of the front page must not hide the focus. */
  input {
    z-index: 1;
    outline-offset: 4px;
    scroll-margin-bottom: 10.5rem;
  }

  label {
    display: grid;
    padding: 0.25rem 0.15rem;
    text-align: center;
  }

  /* A long word gets smaller before it breaks. */
  b {
    font: 600 clamp(0.65rem, 138cqw / var(--letters), min(1.05rem, 14cqw)) / 1.15 var(--display);
  }

  .seats,
  p {
    color: var(--soft);
    font-size: 0.6875rem;
    line-height: 1.25;
  }

  p {
    display: none;
  }

  @container games (width < 25rem) {
    .shelf {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  @container games (width >= 30rem) {
    .shelf {
      grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
      gap: 0.7rem;
    }

    label {
      padding: 0.4rem 0.5rem 0.15rem;
      text-align: start;
    }

    .seats {
      font-size: 0.75rem;
      font-weight: 600;
    }

    p {
      display: block;
      padding: 0 0.5rem 0.5rem;
      font-size: 0.75rem;
    }
  }

  @media (forced-colors: active) {
    .box:has(:checked) b {
      text-decoration: underline;
    }
  }
</style>
