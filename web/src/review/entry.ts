// The part of the review that every match page carries. The rest is loaded on request.

import { router } from '../app/router.svelte';
import type { GameView } from '../games/table';
import type { Frame } from '../generated/protocol';
import { localise } from '../text/language';

const en = {
  replay: 'Replay',
  dice: 'Fair dice',
  unloaded: {
    title: 'The replay could not be loaded',
    body: 'Check your connection, then reload the page.',
  },
};

const zh: typeof en = {
  replay: '回放',
  dice: '骰子验证',
  unloaded: { title: '无法加载回放', body: '请检查网络连接，然后刷新页面。' },
};

export const entry = localise({ en, zh });

export type Tab = 'replay' | 'chart' | 'dice';

/** The parts of the review that this game has. */
export function tabsOf(game: GameView): { tab: Tab; title: string }[] {
  return [
    { tab: 'replay', title: entry.replay },
    ...(game.chart ? [{ tab: 'chart' as const, title: game.chart.title }] : []),
    ...(game.dice ? [{ tab: 'dice' as const, title: entry.dice }] : []),
  ];
}

/** Whether the match is over, and had begun. */
export const isReviewable = (frame: Frame | null): boolean =>
  frame?.status === 'finished' ||
  (frame?.status === 'abandoned' && (frame.view !== null || !!frame.view_failed));

/** Whether the address asks for the review of a match that has one. */
export const isReviewing = (frame: Frame | null): boolean =>
  'at' in router.query && isReviewable(frame);
