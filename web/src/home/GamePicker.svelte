<!-- @component The shelf of games, in as many columns as fit. -->
<script lang="ts">
  import { emblemOf } from '../games/registry';
  import type { GameInfo } from '../generated/protocol';
  import { gameName } from './shipped';
  import { words } from './text';

  interface Props {
    games: GameInfo[];
    game: GameInfo;
    /** Games with fewer seats than this cannot be chosen. */
    players?: number;
  }

  let { games, game = $bindable(), players = 0 }: Props = $props();
  const name = $props.id();

  const longestWord = (words: string) => Math.max(...words.split(' ').map((it) => it.length));
</script>

<fieldset>
  <legend class="unseen">{words.setUp.game}</legend>
  {#each games as each (each.id)}
    <label>
      <input
        type="radio"
        class="cover"
        {name}
        checked={each.id === game.id}
        disabled={each.max_seats < players}
        onchange={() => (game = each)}
      />
      <img src={emblemOf(each.id)} alt="" width="40" height="40" />
      <b style:--letters={longestWord(gameName(each))}>{gameName(each)}</b>
      <span class="hint">{words.setUp.players(each.min_seats, each.max_seats)}</span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(clamp(5rem, 18%, 8rem), 1fr));
    gap: 0.4rem;
  }

  label {
    container-type: inline-size;
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15rem;
    padding: 0.45rem 0.15rem 0.35rem;
    border: 1px solid var(--line);
    border-radius: 0.75rem;
    line-height: 1.1;
    text-align: center;
  }

  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, transparent);
  }

  label:has(:disabled) {
    opacity: 0.45;
  }

  /* The sticky buttons of the front page must not hide the focus. */
  input {
    z-index: 1;
    scroll-margin-bottom: 8rem;
  }

  /* A long word gets smaller before it breaks. */
  b {
    margin-block: auto;
    font: 600 clamp(0.65rem, 138cqw / var(--letters), 0.9rem) / 1.1 var(--display);
  }

  .hint {
    font-size: 0.75rem;
  }

  @media (forced-colors: active) {
    label:has(:checked) b {
      text-decoration: underline;
    }
  }
</style>
