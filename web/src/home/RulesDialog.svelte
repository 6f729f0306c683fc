<!-- @component How to play a game that is on offer: its own view's help, or else its rules text. -->
<script lang="ts">
  import { hasView, loadView } from '../games/registry';
  import type { GameInfo } from '../generated/protocol';
  import { api } from '../net/api';
  import { explain, text } from '../text';
  import { rulesOf } from '../text/game';
  import Dialog from '../ui/Dialog.svelte';
  import Prose from '../ui/Prose.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { gameName } from './shipped';

  interface Props {
    game: GameInfo;
    /** Undefined stands for the default. */
    boardId: string | undefined;
    onclose: () => void;
  }

  const { game, boardId, onclose }: Props = $props();

  async function read(id: string, wanted: string | undefined) {
    const whole = await api.game(id);
    const Help = hasView(id) ? (await loadView(id, whole)).Help : undefined;
    const chosen = Help && (wanted ?? (await api.boards(id)).boards[0]?.id);
    return { Help, board: chosen ? await api.gameBoard(id, chosen) : null, prose: rulesOf(whole) };
  }

  const reading = new Reading(() => read.bind(null, game.id, boardId));
  const rules = $derived(reading.value);
  const problem = $derived(reading.error ? explain(reading.error) : reading.trouble);
</script>

<Dialog title={text.tools.rulesOf(gameName(game))} {problem} {onclose}>
  {#if rules?.Help}
    <rules.Help board={rules.board} />
  {:else if rules}
    <Prose prose={rules.prose ?? ''} />
  {:else if !problem}
    <p class="hint">{text.loading}</p>
  {/if}
</Dialog>
