//! Four in a row in numbers. An action is a column.

use rondel_engine::Ask;
use rondel_engine::encoding::{Action, Encoding, Features, Layout, Viewpoint};

use super::grid::{COLUMNS, ROWS, STRIDE};
use super::{Command, Four};

impl Encoding<Four> for Four {
    fn layout(&self, _: &Viewpoint<Four>) -> Layout {
        Layout { shape: Some(vec![3, ROWS.into(), COLUMNS.into()]), ..Layout::flat(COLUMNS.into()) }
    }

    fn actions(&self, at: &Viewpoint<Four>, _: &Ask<Four>, actions: &mut Vec<Action<Command>>) {
        let grid = at.game.state();
        actions.reserve(COLUMNS.into());
        for column in 0..COLUMNS {
            if grid.has_room(column) {
                actions.push((column.into(), Some(Command::Drop { column })));
            }
        }
    }

    /// The seat's discs, the other's, and the empty cells, each from the bottom row up.
    fn observe(&self, at: &Viewpoint<Four>, out: &mut Features) {
        let discs = at.game.state().discs;
        let (own, other) = (discs[at.seat.index()], discs[1 - at.seat.index()]);
        let mut planes = [[[0.0; COLUMNS as usize]; ROWS as usize]; 3];
        for column in 0..COLUMNS {
            for row in 0..ROWS {
                let has = |discs: u64| (discs >> (column * STRIDE + row) & 1) as usize;
                planes[2 - 2 * has(own) - has(other)][usize::from(row)][usize::from(column)] = 1.0;
            }
        }
        out.0.extend_from_slice(planes.as_flattened().as_flattened());
    }
}
