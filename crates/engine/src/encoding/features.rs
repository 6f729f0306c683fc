//! Writing an observation.

use super::{Amount, Viewpoint};
use crate::{Game, Seat};

/// Appends numbers from -1 to 1.
pub struct Features<'a>(pub &'a mut Vec<f32>);

impl Features<'_> {
    /// 1 or 0.
    #[inline]
    pub fn flag(&mut self, is_so: bool) -> &mut Self {
        self.0.push(is_so.into());
        self
    }

    /// A count as a share of the most that it can be.
    #[inline]
    pub fn share(&mut self, count: impl Into<i64>, most: impl Into<i64>) -> &mut Self {
        self.0.push((count.into() as f32 / most.into().max(1) as f32).clamp(-1.0, 1.0));
        self
    }

    /// A number that has no bound, such as cash. It is a half at `usual`.
    #[inline]
    pub fn amount(&mut self, amount: impl Into<i64>, usual: i64) -> &mut Self {
        let amount = amount.into() as f32;
        self.0.push(amount / (amount.abs() + usual.max(1) as f32));
        self
    }

    /// `size` numbers: 1 at each of `places`, and otherwise 0.
    #[inline]
    pub fn marks(&mut self, size: usize, places: impl IntoIterator<Item = usize>) -> &mut Self {
        let start = self.0.len();
        self.0.resize(start + size, 0.0);
        places.into_iter().for_each(|place| self.0[start + place] = 1.0);
        self
    }

    /// A mark for each of `seats`, among all the seats with the viewer's first.
    pub fn seats<G: Game>(
        &mut self,
        at: &Viewpoint<'_, G>,
        seats: impl IntoIterator<Item = Seat>,
    ) -> &mut Self {
        self.marks(at.seat_count(), seats.into_iter().map(|seat| at.place(seat)))
    }

    /// What has been typed of an amount, and which digit is next: units, tens and so on.
    pub fn typing(&mut self, amount: Option<&Amount>, usual: i64) -> &mut Self {
        const PLACES: usize = 6;
        let place = amount.map(|it| (it.unit.ilog10() as usize).min(PLACES - 1));
        self.amount(amount.map_or(0, |it| it.typed), usual).marks(PLACES, place)
    }
}
