<script lang="ts">
  import { onMount } from 'svelte';
  import { text } from '../text';
  import logo from './rondel.svg';
  import { words } from './text';

  const PATIENCE_MS = 8000;

  let slow = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (slow = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="stack hint" role="status">
  <img src={logo} alt="" width="36" height="36" />
  <p>{slow ? words.slow : text.loading}</p>
</div>

<style>
  div {
    justify-items: center;
    margin: 20vh 1rem;
    text-align: center;
    animation: appear 0.3s 0.3s both;
  }

  img {
    animation: turn 3s linear infinite;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
