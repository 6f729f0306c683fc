<!-- @component A dead end, with the way out. -->
<script lang="ts">
  import { text } from '../text';
  import Link from './Link.svelte';

  const { title, body }: { title: string; body: string } = $props();
</script>

<section class="card stack">
  <h1>{title}</h1>
  <p>{body}</p>
  <Link to="" class="button main">{text.goHome}</Link>
</section>

<style>
  section {
    width: min(28rem, 100% - 1.5rem);
    margin: 12vh auto;
    padding: 1.5rem;
    text-align: center;
  }

  h1 {
    font-size: 1.6rem;
  }
</style>
