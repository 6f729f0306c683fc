<!-- @component A dead end, with the way out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { text } from '../text';
  import Harbour from './Harbour.svelte';
  import Link from './Link.svelte';

  const { title, body, children }: { title: string; body: string; children?: Snippet } = $props();
</script>

<section class="card">
  <div class="scene"><Harbour strip /></div>
  <div class="stack">
    <h1>{title}</h1>
    <p>{body}</p>
    {@render children?.()}
    <Link to="" class="button main">{text.goHome}</Link>
  </div>
</section>

<style>
  section {
    width: min(28rem, 100% - 1.5rem);
    margin: 12vh auto;
    padding: 0;
    overflow: hidden;
    text-align: center;
  }

  .scene {
    height: 9rem;
  }

  .stack {
    padding: 1.5rem;
  }

  h1 {
    font-size: 1.6rem;
  }
</style>
