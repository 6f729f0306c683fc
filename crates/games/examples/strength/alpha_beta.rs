//! An opponent for four in a row: a plain alpha-beta search to a fixed depth. It shares no code
//! with the server's bots.

use rondel_engine::{Bot, Decision};
use rondel_games::four::{Command, Four};

const WIN: i32 = 1_000_000;
const MIDDLE_FIRST: [usize; 7] = [3, 4, 2, 5, 1, 6, 0];
/// What a line of four cells is worth with this many discs of one seat, and none of the other.
const LINE: [i32; 5] = [0, 1, 5, 20, 0];
/// For a line that lacks one disc, on a row that falls to its owner when the grid fills up: an odd
/// row for the first player, and an even row for the second.
const GOOD_ROW: i32 = 40;

/// Orders its moves, follows a forced block past its depth, and breaks ties by the dice.
pub(crate) struct AlphaBeta {
    pub depth: u8,
}

impl Bot<Four> for AlphaBeta {
    fn name(&self) -> &str {
        "alpha-beta"
    }

    fn decide(&self, decision: &mut Decision<'_, Four>) -> Option<Command> {
        let mut board = Board::new();
        for (column, stack) in decision.view().columns.iter().enumerate() {
            stack.iter().for_each(|seat| board.put(seat.index(), column));
        }
        let seat = decision.seat().index();
        let (mut best, mut columns) = (-2 * WIN, Vec::new());
        for column in board.moves(seat) {
            let score = board.score_move(seat, column, self.depth, best - 1, 2 * WIN);
            if score > best {
                (best, columns) = (score, Vec::new());
            }
            if score == best {
                columns.push(column as u8);
            }
        }
        decision.dice().pick(&columns).map(|&column| Command::Drop { column })
    }
}

/// The same bot, but that its first disc goes anywhere. With both seats so, matches differ.
pub(crate) struct RandomOpening<'a>(pub &'a dyn Bot<Four>);

impl Bot<Four> for RandomOpening<'_> {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn decide(&self, decision: &mut Decision<'_, Four>) -> Option<Command> {
        if decision.view().columns.iter().map(|it| it.len()).sum::<usize>() < 2 {
            return Some(Command::Drop { column: decision.dice().below(7) as u8 });
        }
        self.0.decide(decision)
    }
}

/// A line's discs by seat, and the sum of the rows of its empty cells.
#[derive(Clone, Copy)]
struct Line {
    discs: [usize; 2],
    empty_rows: usize,
}

impl Line {
    /// To the first player.
    fn worth(self) -> i32 {
        let of = |seat: usize| {
            let is_good = self.discs[seat] == 3 && self.empty_rows % 2 == seat;
            LINE[self.discs[seat]] + if is_good { GOOD_ROW } else { 0 }
        };
        match self.discs {
            [_, 0] => of(0),
            [0, _] => -of(1),
            _ => 0,
        }
    }
}

struct Board {
    heights: [usize; 7],
    lines: Vec<Line>,
    /// By column and row, the lines through that cell.
    through: [[Vec<usize>; 6]; 7],
    /// The sum of the lines' worths.
    lead: i32,
}

impl Board {
    fn new() -> Self {
        let mut board =
            Self { heights: [0; 7], lines: Vec::new(), through: Default::default(), lead: 0 };
        for (column, row) in (0..7).flat_map(|column| (0..6).map(move |row| (column, row))) {
            for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                if column + 3 * right < 7 && (0..6).contains(&(row + 3 * up)) {
                    for nth in 0..4 {
                        let (column, row) = (column + nth * right, row + nth * up);
                        board.through[column as usize][row as usize].push(board.lines.len());
                    }
                    let empty_rows = (4 * row + 6 * up) as usize;
                    board.lines.push(Line { discs: [0, 0], empty_rows });
                }
            }
        }
        board
    }

    fn put(&mut self, seat: usize, column: usize) {
        let row = self.heights[column];
        self.change(column, row, |line| {
            line.discs[seat] += 1;
            line.empty_rows -= row;
        });
        self.heights[column] += 1;
    }

    fn lift(&mut self, seat: usize, column: usize) {
        self.heights[column] -= 1;
        let row = self.heights[column];
        self.change(column, row, |line| {
            line.discs[seat] -= 1;
            line.empty_rows += row;
        });
    }

    fn change(&mut self, column: usize, row: usize, change: impl Fn(&mut Line)) {
        for place in &self.through[column][row] {
            let line = &mut self.lines[*place];
            self.lead -= line.worth();
            change(line);
            self.lead += line.worth();
        }
    }

    fn lines_at_top(&self, column: usize) -> impl Iterator<Item = Line> {
        let places = self.through[column].get(self.heights[column]);
        places.into_iter().flatten().map(|place| self.lines[*place])
    }

    fn wins(&self, seat: usize, column: usize) -> bool {
        self.lines_at_top(column).any(|line| line.discs[seat] == 3)
    }

    /// A win, or else a block, if there is one.
    fn forced(&self, seat: usize) -> Option<usize> {
        let winning = |seat| (0..7).find(|column| self.wins(seat, *column));
        winning(seat).or_else(|| winning(1 - seat))
    }

    /// The columns with room, those first whose top cell lies on the fullest live lines.
    fn moves(&self, seat: usize) -> Vec<usize> {
        if let Some(column) = self.forced(seat) {
            return vec![column];
        }
        let mut columns = MIDDLE_FIRST.to_vec();
        columns.retain(|column| self.heights[*column] < 6);
        let interest = |column| self.lines_at_top(column).map(|it| it.worth().abs()).sum::<i32>();
        columns.sort_by_cached_key(|column| -interest(*column));
        columns
    }

    fn score_move(&mut self, seat: usize, column: usize, depth: u8, alpha: i32, beta: i32) -> i32 {
        if self.wins(seat, column) {
            return WIN - self.heights.iter().sum::<usize>() as i32;
        }
        self.put(seat, column);
        let score = -self.score(1 - seat, depth.saturating_sub(1), -beta, -alpha);
        self.lift(seat, column);
        score
    }

    fn score(&mut self, seat: usize, depth: u8, alpha: i32, beta: i32) -> i32 {
        if self.heights == [6; 7] {
            return 0;
        }
        if depth == 0 && self.forced(seat).is_none() {
            return if seat == 0 { self.lead } else { -self.lead };
        }
        let mut best = -2 * WIN;
        for column in self.moves(seat) {
            best = best.max(self.score_move(seat, column, depth, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        best
    }
}
