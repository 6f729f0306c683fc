<!-- @component All that lies, roams and walks on the squares. -->
<script lang="ts">
  import type { Board, Seat, Square } from '../../../generated/isle';
  import Drawing from '../art/Drawing.svelte';
  import type { Beat } from '../motion/beats';
  import { partsFor } from '../scripted/load.svelte';
  import { centreOf, type Point, type Road, spotIn } from './geometry';
  import Pawn from './Pawn.svelte';
  import Piece from './Piece.svelte';
  import { figuresOn } from './words';

  interface Props {
    board: Board;
    roads: Road[];
    beat: Beat;
    me: Seat | null;
    /** Tokens grow by this much, so that they can be found from afar. */
    boost: number;
  }

  const { board, roads, beat, me, boost }: Props = $props();

  const { view, event, ms } = $derived(beat);
  const figures = $derived(figuresOn(view));
  const standing = $derived([...view.players.entries()].filter(([, { out }]) => !out));
  const characters = $derived(partsFor(board)?.charactersOf(board, view) ?? []);
  /** Everybody on the map. Figures come first, and so stand at the back of a crowd. */
  const everyone = $derived([
    ...characters.map(({ id, square }) => ({ who: id, square })),
    ...figures.map(({ figure, square }) => ({ who: figure, square })),
    ...standing.map(([seat, { square }]) => ({ who: seat, square })),
  ]);

  function placeOf(who: string | Seat, square: Square): Point {
    const crowd = everyone.filter((it) => it.square === square).map((it) => it.who);
    const [centre, spot] = [centreOf(board, square), spotIn(crowd.indexOf(who), crowd.length)];
    return { x: centre.x + spot.x * boost, y: centre.y + spot.y * boost };
  }

  let before: Square[] = [];
  /** The road that the walker has just taken, found from where the last beat had it. */
  const via = $derived.by(() => {
    const from = event?.type === 'stepped' ? before[event.seat] : undefined;
    before = view.players.map(({ square }) => square);
    const road = roads.find((it) => it.from === from && it.to === before[view.turn]);
    return road?.points.slice(1, -1);
  });
</script>

{#each view.hazards as { tool, square } (square)}
  <Piece {...centreOf(board, square)} {ms}>
    <circle cx="9" cy="-9" r="23" fill="#fff3d6" stroke="#c9301c" stroke-width="3.5" />
    <Drawing name={tool} x={9} y={-10} size={36} />
  </Piece>
{/each}

{#each characters as { id, picture, square } (id)}
  <Piece {...placeOf(id, square)} {ms}>
    <ellipse rx="15" ry="5" fill="#0004" />
    <circle cy="-22" r="27" fill="#fff3d6" stroke="#b8741a" stroke-width="3.5" />
    <Drawing name={picture} y={-22} size={44} />
  </Piece>
{/each}

{#each figures as { figure, square, floats } (figure)}
  <Piece {...placeOf(figure, square)} {ms}>
    <ellipse rx="15" ry="5" fill="#0004" />
    <circle
      cy={floats ? -31 : -22}
      r="27"
      fill="#fff"
      fill-opacity="0.8"
      stroke={floats ? '#8f6cc9' : '#5d4331'}
      stroke-width="2"
      stroke-dasharray={floats ? '5 4' : undefined}
    />
    <Drawing name={figure} y={floats ? -31 : -22} size={46} />
  </Piece>
{/each}

{#each standing as [seat, player] (seat)}
  {const moving = $derived(seat === view.turn)}
  {const spirit = $derived(view.spirits.find(({ host }) => host === seat)?.spirit)}
  <Piece
    {...placeOf(seat, player.square)}
    {ms}
    via={moving ? via : undefined}
    front={moving && event?.type === 'stepped'}
  >
    <g transform="scale({boost})"><Pawn {seat} {player} {spirit} {moving} mine={seat === me} /></g>
  </Piece>
{/each}
