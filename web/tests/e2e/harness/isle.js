// Finds places on whichever map Isle is served with, so that no test leans on a layout.

export async function survey(site) {
  const { id } = await site.match(['Ann', 'Bob'], { game: 'isle' });
  const board = await site.server.api(`matches/${id}/board`);
  const { squares, streets } = board;

  function find(what, suits) {
    const square = squares.findIndex(suits);
    if (square < 0) throw new Error(`the map has no ${what}`);
    return square;
  }

  /** A plot that is reached from `square` with nothing asked on the way, and in how many steps. */
  function plotFrom(square, steps = 1) {
    const { kind, to } = squares[square];
    if (kind === 'plot') return { plot: square, steps };
    const quiet = to.length === 1 && kind !== 'bank' && kind !== 'shop' && steps < 6;
    return quiet ? plotFrom(to[0], steps + 1) : undefined;
  }

  const fork = find('fork', ({ to }) => to.length > 1 && plotFrom(to[1]));
  return {
    ...board,
    /** With the plot that its second road leads to. */
    fork: { square: fork, ...plotFrom(squares[fork].to[1]) },
    /** A square whose only road leads to one of this kind. */
    before: (kind) => find(kind, ({ to }) => to.length === 1 && squares[to[0]].kind === kind),
    /** Where first roads lead from a square in so many steps. */
    along: (square, steps) =>
      Array.from({ length: steps }).reduce((it) => squares[it].to[0], square),
    plotName(square) {
      const { name, plots } = streets[squares[square].street];
      return `${name} ${plots.indexOf(square) + 1}`;
    },
  };
}
