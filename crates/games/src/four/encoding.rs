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
        let open = (0..COLUMNS).filter(|column| at.game.state().has_room(*column));
        actions.extend(open.map(|column| (column.into(), Some(Command::Drop { column }))));
    }

    /// The seat's discs, the other's, and the empty cells, each from the bottom row up.
    fn observe(&self, at: &Viewpoint<Four>, out: &mut Features) {
        let discs = at.game.state().discs;
        let (own, other) = (discs[at.seat.index()], discs[1 - at.seat.index()]);
        for cells in [own, other, !(own | other)] {
            for row in 0..ROWS {
                let is_set = |column| f32::from(cells >> (column * STRIDE + row) & 1 == 1);
                out.0.extend((0..COLUMNS).map(is_set));
            }
        }
    }
}
