<script lang="ts">
  import { emblemOf } from '../games/registry';
  import type { GameInfo } from '../generated/protocol';
  import { gameName } from './shipped';
  import { words } from './text';

  let { games, game = $bindable() }: { games: GameInfo[]; game: GameInfo } = $props();
</script>

<fieldset class="pair">
  <legend class="unseen">{words.setUp.game}</legend>
  {#each games as each (each.id)}
    <label class="game row">
      <input
        type="radio"
        class="cover"
        name="game"
        checked={each.id === game.id}
        onchange={() => (game = each)}
      />
      <img src={emblemOf(each.id)} alt="" width="40" height="40" />
      <span>
        <b>{gameName(each)}</b>
        <span class="hint">{words.setUp.players(each.min_seats, each.max_seats)}</span>
      </span>
    </label>
  {/each}
</fieldset>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .game {
    position: relative;
    padding: 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.75rem;
    line-height: 1.2;
  }

  .game:has(:checked) {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, transparent);
  }

  .game b {
    display: block;
    font-family: var(--display);
  }

  @media (width < 30rem) or (48rem <= width < 64rem) {
    .game {
      flex-direction: column;
      text-align: center;
    }
  }
</style>
