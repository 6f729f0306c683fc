//! What slow rules have already shown of the present position. However many viewers come and go,
//! they cost one view for each seat and one for the spectators.

use std::cell::{Cell, RefCell};

use rondel_engine::erased::{AnyMatch, Shown};
use rondel_engine::{Fault, Seat};

type Parts = Vec<(Shown, Result<Box<[u8]>, Fault>)>;

pub(crate) struct ViewCache {
    /// Absent for quick rules, which are not worth the memory.
    parts: Option<Box<RefCell<Parts>>>,
    /// A view that fails is logged once.
    pub has_logged_failure: Cell<bool>,
}

impl ViewCache {
    pub(crate) fn new(is_slow: bool) -> Self {
        Self { parts: is_slow.then(Box::default), has_logged_failure: Cell::new(false) }
    }

    pub(crate) fn clear(&mut self) {
        self.parts.iter_mut().for_each(|parts| parts.get_mut().clear());
    }

    /// Whether a frame for that viewer would run slow rules.
    pub(crate) fn lacks(&self, seat: Option<u8>) -> bool {
        let view = Shown::View(seat.map(Seat::new));
        self.parts.as_ref().is_some_and(|parts| parts.borrow().iter().all(|(it, _)| *it != view))
    }

    /// As [`AnyMatch::write`].
    pub(crate) fn write(
        &self,
        game: &dyn AnyMatch,
        shown: Shown,
        out: &mut Vec<u8>,
    ) -> Result<(), Fault> {
        let Some(parts) = &self.parts else { return game.write(shown, out) };
        if let Some((_, known)) = parts.borrow().iter().find(|(it, _)| *it == shown) {
            return known.as_ref().map(|text| out.extend_from_slice(text)).map_err(Clone::clone);
        }
        let start = out.len();
        let written = game.write(shown, out);
        parts.borrow_mut().push((shown, written.clone().map(|()| out[start..].into())));
        written
    }
}
