//! Four in a row on 7 × 6: the small example of a game.

mod bots;
mod encoding;
mod grid;
mod lookahead;
mod position;

use rondel_engine::encoding::Encoding;
use rondel_engine::{
    About, Bot, Fingerprint, Game, NoOptions, Outcome, Question, Refusal, Seat, Secrets, Setup,
    Table, Texts,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use bots::{Beginner, Steady, Strong};
use grid::COLUMNS;
pub use grid::{Column, Grid};

pub struct Four;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    Drop { column: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Dropped {
        seat: Seat,
        column: u8,
        row: u8,
    },
    Resigned {
        seat: Seat,
    },
    /// The seat's last disc, and any after it, have left the grid.
    TookBack {
        seat: Seat,
    },
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct View {
    /// Seven lists of seats, bottom first.
    #[schemars(with = "Vec<Vec<Seat>>")]
    pub columns: [Column; COLUMNS as usize],
    /// The column and row of each disc that won.
    pub line: Vec<[u8; 2]>,
}

impl Game for Four {
    type State = Grid;
    type Command = Command;
    type Event = Event;
    type View = View;
    type Options = NoOptions;

    fn about(&self) -> About {
        About::new("four", "Four in a Row", 2..=2)
    }

    fn texts(&self) -> Texts {
        Texts::default().language("zh", [("Four in a Row", "四子棋")])
    }

    fn set_up(&self, _: &mut Setup<Self>) -> Result<Grid, Refusal> {
        Ok(Grid::default())
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        while !table.is_full() {
            for seat in table.standing() {
                let Ok(column) = table.ask(seat, WhichColumn).await else { continue };
                let row = table.drop_disc(seat, column);
                table.emit(Event::Dropped { seat, column, row });
                if table.has_four(seat) {
                    return table.won_by(seat);
                }
            }
        }
        table.drawn()
    }

    fn leave(&self, table: &mut Table<Self>, seat: Seat) -> Option<Outcome> {
        table.emit(Event::Resigned { seat });
        table.last_one_standing()
    }

    fn taken_back(&self, seat: Seat) -> Option<Event> {
        Some(Event::TookBack { seat })
    }

    fn view(&self, grid: &Grid, _: Option<Seat>) -> View {
        let columns = std::array::from_fn(|column| grid.column(column as u8));
        View { columns, line: grid.winning_cells() }
    }

    fn encoding(&self) -> Option<&dyn Encoding<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn fingerprint(&self, grid: &Grid, print: &mut Fingerprint) {
        print.add_bits(grid.discs[0]).add_bits(grid.discs[1]);
    }

    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        vec![Box::new(Steady), Box::new(Strong::default()), Box::new(Beginner)]
    }

    fn stand_in(&self) -> Option<&str> {
        Some("random")
    }
}

struct WhichColumn;

impl Question<Four> for WhichColumn {
    type Answer = u8;

    fn kind(&self) -> &str {
        "drop"
    }

    fn choices(&self, grid: &Grid, _: Seat) -> Vec<Command> {
        let mut choices = Vec::from_iter((0..COLUMNS).map(|column| Command::Drop { column }));
        choices.retain(|Command::Drop { column }| grid.has_room(*column));
        choices
    }

    fn parse(&self, grid: &Grid, _: Seat, command: &Command) -> Result<u8, Refusal> {
        let Command::Drop { column } = *command;
        let refusal = if column >= COLUMNS {
            Refusal::new("no_such_column", format!("columns run from 0 to 6, not {column}"))
        } else if !grid.has_room(column) {
            Refusal::new("column_full", format!("column {column} is full"))
        } else {
            return Ok(column);
        };
        Err(refusal.with("column", column))
    }
}
