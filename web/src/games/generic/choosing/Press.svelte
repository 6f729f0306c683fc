<!-- @component The button over a piece or a space that can be pressed. It fills its parent. -->
<script lang="ts" module>
  /** Whether a press can be trusted to have hit what it was aimed at. */
  export function isSure(press: MouseEvent, { width, height }: DOMRect): boolean {
    const isFinger = press instanceof PointerEvent && press.pointerType === 'touch';
    return !isFinger || (width * height >= 30 * 30 && Math.min(width, height) >= 20);
  }
</script>

<script lang="ts">
  import type { Play } from '../parts/play.svelte';
  import type { Pressable } from '../parts/piece';
  import { text } from '../text';
  import { titleOf } from '../forms/names';
  import type { Role } from './draft.svelte';
  import { drags } from './drag';
  import { focusFirst, followArrow, isUndo } from './keys';

  interface Props {
    play: Play;
    thing: Pressable;
    role: Role;
    /** What it is, in words. */
    name: string;
    /** Tab passes it by, and only the arrow keys reach it. */
    skipped?: boolean;
  }

  const { play, thing, role, name, skipped = false }: Props = $props();
  const id = $props.id();

  const { table, draft } = $derived(play);
  const { does, on } = $derived(role);
  const place = $derived(thing.id);
  const carried = $derived(does === 'send' ? draft.offer.get(thing.choice) : undefined);
  const label = $derived.by(() => {
    if (does === 'land') return text.moveTo(name);
    const deed = carried?.label ?? (draft.type && does !== 'tick' && titleOf(table, draft.type));
    // A playing card's name says more than its command does.
    if (!deed || 'rank' in thing) return name;
    return name && name !== deed ? text.pieceChoice(deed, name) : deed;
  });
  const isMain = $derived(draft.isMain(thing));

  const point = () => (draft.pointed = thing);
  const leave = () => (draft.pointed = undefined);

  function keydown(key: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (isUndo(key)) draft.undo();
    else followArrow(key);
  }

  function click(press: MouseEvent & { currentTarget: HTMLElement }) {
    const lifts = does === 'lift' && !on;
    draft.press(thing, isSure(press, press.currentTarget.getBoundingClientRect()));
    if (lifts) focusFirst(press, '[data-does="land"]');
  }
</script>

<!-- It is never `disabled`, which would drop the keyboard's focus. -->
<button
  data-piece
  data-does={does}
  data-place={place}
  data-meaning={does === 'send' ? undefined : (place ?? id)}
  data-called={draft.canUndo || draft.types.length > 1 ? '' : undefined}
  data-harmless={does === 'tick' || (draft.hasTurns && does !== 'send') ? '' : undefined}
  data-main-action={isMain ? '' : undefined}
  tabindex={isMain || !(skipped || (carried && carried.first !== thing)) ? 0 : -1}
  aria-label={label}
  aria-pressed={does === 'lift' || does === 'tick' || on ? on : undefined}
  aria-disabled={table.busy}
  title={carried?.label}
  onclick={click}
  onkeydown={keydown}
  onpointerenter={({ pointerType }) => pointerType === 'touch' || point()}
  onpointerleave={leave}
  onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && point()}
  onblur={leave}
  {@attach place !== undefined && drags(draft, place)}
></button>

<style>
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    pointer-events: auto;
    -webkit-tap-highlight-color: transparent;
  }

  [data-does='lift'] {
    cursor: grab;
    touch-action: none;
  }

  /* Light within dark, so that it shows on any colour. */
  button:focus-visible {
    z-index: 2;
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 5px #111;
  }
</style>
