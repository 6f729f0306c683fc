<!-- @component The welcome, round whatever leads into a game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { door } from '../app/door.svelte';
  import Harbour from '../ui/Harbour.svelte';
  import { words } from './text';

  interface Props {
    /** They lie on the picture, so that nothing moves when they come and go. */
    shortcuts: Snippet;
    children: Snippet;
  }

  const { shortcuts, children }: Props = $props();
</script>

<section class="card">
  <div class="scene">
    <Harbour strip />
    <div class="shortcuts row">{@render shortcuts()}</div>
  </div>
  <div class="stack body">
    <div class="field">
      <h1>{words.title}</h1>
      {#if !door.closed}<p class="lead">{words.lead}</p>{/if}
    </div>
    {@render children()}
  </div>
</section>

<style>
  section {
    padding: 0;
  }

  .scene {
    position: relative;
    height: clamp(3.25rem, 20vh - 5.5rem, 9rem);
    overflow: hidden;
    border-radius: 0.85rem 0.85rem 0 0;
  }

  .shortcuts {
    position: absolute;
    inset: 0.5rem 0.5rem auto;
    justify-content: end;
  }

  .body {
    --edge: 0.75rem;
    container: shelf / inline-size;
    gap: 0.6rem;
    padding: var(--edge);
  }

  h1 {
    font-size: clamp(1.3rem, 0.9rem + 2.2vw, 2.2rem);
  }

  @media (width < 36rem) {
    .lead {
      font-size: 0.875rem;
    }
  }

  @media (width >= 64rem) {
    .scene {
      height: clamp(5rem, 40vh - 10.75rem, 14rem);
    }

    .body {
      --edge: 1.25rem;
    }
  }

  @media (height < 28rem) {
    h1 {
      font-size: 1.3rem;
    }

    .lead {
      display: none;
    }
  }
</style>
