/** Runs in the page. Returns the names of the things that a player could not see whole. */
export function outOfSight(over) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const open = 'button:not(:disabled, [aria-disabled="true"])';
  const [main] = [
    ...all('[data-part="prompt"] [data-main-action]'),
    ...all(`[data-part="prompt"] ${open}`),
  ];
  const needed = {
    turn: all('[data-part="status"]'),
    board: all('[data-part="board"]'),
    prompt: all('[data-part="prompt"]'),
    ...(!over && { clock: all('[data-part="status"] [role="timer"]') }),
  };
  const ifAny = {
    question: all('[data-part="prompt"] h2').slice(0, 1),
    action: main ? [main] : [],
    hand: all('[data-part="hand"]:has(*)'),
    piece: all('[data-piece]'),
    news: all('[aria-label="News"] .mine').slice(-1),
    places: all('[aria-label="Standings"] li').slice(0, 4),
  };
  function isInSight(element) {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const points = [
      [x, y],
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ];
    return height > 0 && points.every((it) => element.contains(document.elementFromPoint(...it)));
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  const board = needed.board[0].getBoundingClientRect();
  return [
    ...Object.keys(needed).filter((name) => !needed[name].length),
    ...Object.entries({ ...needed, ...ifAny }).flatMap(([name, found]) =>
      found.every(isInSight) ? [] : name,
    ),
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []),
    ...(!over && board.height < 120 ? ['the board is a sliver'] : []),
  ];
}
