<script lang="ts">
  import type { Board } from '../../generated/tycoon';
  import Topics from '../Topics.svelte';
  import { text } from './text';

  const { board }: { board: Board } = $props();
</script>

<Topics topics={text.help(board.rules)} />
