// What the map looks like just after an event. It is a picture only: the server's view replaces it.

import type {
  Board,
  Deed,
  Event,
  Figure,
  Player,
  Plot,
  Seat,
  Square,
  View,
} from '../../../generated/isle';

function withPlayer(view: View, seat: Seat | null, change: (old: Player) => Partial<Player>): View {
  const players = view.players.map((old, nth) => (nth === seat ? { ...old, ...change(old) } : old));
  return { ...view, players };
}

function withFigure(view: View, figure: Figure, square: Square | null, host: Seat | null = null) {
  return {
    ...view,
    spirits: view.spirits.map((it) => (it.spirit === figure ? { ...it, square, host } : it)),
    wanderers: view.wanderers.map((it) => (it.wanderer === figure ? { ...it, square } : it)),
  };
}

/** Tolls and prices follow from rules, so they are taken whole from the server's view. */
function withPlot(view: View, square: Square, change: Partial<Plot>, { tolls, prices }: View) {
  const plots = view.plots.map((old, nth) => (nth === square ? { ...old, ...change } : old));
  return { ...view, plots, tolls, prices };
}

function afterDeed(view: View, object: number, deed: Deed, end: View): View {
  const { scripted } = view;
  if (deed.type === 'carried') return withPlayer(view, deed.seat, () => ({ square: deed.to }));
  if (!scripted || !end.scripted) return view;
  if (deed.type === 'moved') {
    const squares = scripted.squares.with(object, deed.path.at(-1) ?? null);
    return { ...view, scripted: { ...scripted, squares } };
  }
  const isOfAQuest = deed.type === 'quest_began' || deed.type === 'quest_ended';
  return isOfAQuest ? { ...view, scripted: { ...scripted, quests: end.scripted.quests } } : view;
}

export function after(view: View, event: Event, end: View, board: Board): View {
  switch (event.type) {
    case 'day_began':
      return { ...view, round: event.round };
    case 'weather_turned':
      return { ...view, weather: event.weather };
    case 'turn_began':
    case 'turn_missed':
      return { ...view, turn: event.seat };
    case 'rolled':
      return { ...view, steps: event.steps };
    case 'stepped':
      return withPlayer({ ...view, steps: Math.max(0, view.steps - 1) }, event.seat, (old) => ({
        square: event.to,
        bomb: old.bomb && old.bomb - 1,
      }));
    case 'stopped':
      return { ...view, steps: 0 };
    case 'paid': {
      const less = withPlayer(view, event.from, ({ cash }) => ({ cash: cash - event.amount }));
      return withPlayer(less, event.to, ({ cash }) => ({ cash: cash + event.amount }));
    }
    case 'bought':
      return withPlot(view, event.square, { owner: event.seat }, end);
    case 'sold':
      return withPlot(view, event.square, { owner: null }, end);
    case 'raised':
    case 'toppled':
      return withPlot(view, event.square, { level: event.level }, end);
    case 'spell_cast':
      return { ...view, spells: end.spells, tolls: end.tolls };
    case 'tool_used': {
      const { on, tool, seat } = event;
      if (!on) return withPlayer(view, seat, () => ({ vehicle: tool }));
      return 'square' in on ? { ...view, hazards: [...view.hazards, { tool, ...on }] } : view;
    }
    case 'triggered': {
      const cleared = { ...view, hazards: view.hazards.filter((it) => it.square !== event.square) };
      if (event.tool !== 'bomb') return cleared;
      return withPlayer(cleared, event.seat, () => ({ bomb: board.figures.fuse }));
    }
    case 'bomb_passed': {
      const bomb = view.players[event.from]?.bomb ?? null;
      const rid = withPlayer(view, event.from, () => ({ bomb: null }));
      return withPlayer(rid, event.to, () => ({ bomb }));
    }
    case 'bomb_exploded':
      return withPlayer({ ...view, steps: 0 }, event.seat, () => ({ bomb: null }));
    case 'hospitalised': {
      const { seat, square, turns } = event;
      return withPlayer(view, seat, () => ({ square, hospital: turns, vehicle: null }));
    }
    case 'appeared':
      return withFigure(view, event.figure, event.square);
    case 'roamed':
      return withFigure(view, event.figure, event.path.at(-1) ?? null);
    case 'vanished':
      return withFigure(view, event.figure, null);
    case 'possessed':
      return withFigure(view, event.spirit, null, event.seat);
    case 'script':
      return afterDeed(view, event.object, event.deed, end);
    default:
      return view;
  }
}
