//! Each seat's chance of winning, as the bots judge it.
//!
//! `estate` sums up a seat's holdings in a few figures that mean the same on any board. `network`
//! weighs those against the other seats', by weights that were fitted to how matches ended.

mod estate;
mod network;

use rondel_engine::Seat;
use smallvec::SmallVec;

use super::square::Squares;
use super::state::Town;
use super::{Deal, MAX_SEATS, Money, View};
use estate::{Estate, Setting};
pub use network::{FIGURES, Figures, Network, Pass, chances};

/// A value for each seat that is in play, in seat order.
type Each<T> = SmallVec<[T; MAX_SEATS as usize]>;

/// The town with its deeds in certain hands. Sums of cash are cheap to try on it.
pub(crate) struct Appraisal<'a> {
    town: &'a Town,
    setting: Setting,
    estates: Each<(Seat, Estate)>,
}

/// For each seat in play, the logarithm of its odds of winning.
pub(crate) struct Standings(Each<(Seat, f32)>);

impl<'a> Appraisal<'a> {
    pub(crate) fn now(town: &'a Town) -> Self {
        Self::with(town, |seat| town.owned_by(seat))
    }

    /// After the deeds of `deal` have changed hands, but none of its cash.
    pub(crate) fn after(town: &'a Town, seat: Seat, deal: Deal) -> Self {
        Self::with(town, |holder| match town.owned_by(holder) {
            deeds if holder == seat => deeds.without(deal.given).with(deal.got),
            deeds if holder == deal.partner => deeds.without(deal.got).with(deal.given),
            deeds => deeds,
        })
    }

    pub(crate) fn with(town: &'a Town, deeds_of: impl Fn(Seat) -> Squares) -> Self {
        let holdings: Each<Squares> = town.in_play().iter().map(deeds_of).collect();
        let setting = Setting::new(town, &holdings);
        let estate = |(place, seat)| (seat, Estate::new(town, &setting, &holdings, place));
        let estates = town.in_play().iter().enumerate().map(estate).collect();
        Self { town, setting, estates }
    }

    /// Once each of these seats has paid its sum, or received it if that is below 0.
    pub(crate) fn standings(&self, payments: &[(Seat, Money)]) -> Standings {
        let figures = self.figures(payments);
        let score = |place| Network::fitted().pass(&figures, place).score;
        let scores: Each<f32> = (0..figures.len()).map(score).collect();
        let lead = |(place, (seat, _)): (usize, &(Seat, Estate))| {
            let others = || scores.iter().enumerate().filter(|it| it.0 != place).map(|it| *it.1);
            let best = others().fold(f32::MIN, f32::max);
            (*seat, scores[place] - best - others().map(|it| (it - best).exp()).sum::<f32>().ln())
        };
        Standings(self.estates.iter().enumerate().map(lead).collect())
    }

    fn figures(&self, payments: &[(Seat, Money)]) -> Each<Figures> {
        let cash = |seat: Seat| {
            let paid: Money = payments.iter().filter(|it| it.0 == seat).map(|it| it.1).sum();
            self.town.cash(seat) - self.town.owed_by(seat) - paid
        };
        let worths = self.estates.iter().map(|(seat, estate)| estate.net_worth(cash(*seat)));
        let mean_worth = worths.sum::<f32>() / self.estates.len() as f32;
        let figures = |(seat, estate): &(Seat, Estate)| {
            estate.figures(&self.setting, cash(*seat), mean_worth)
        };
        self.estates.iter().map(figures).collect()
    }
}

impl Standings {
    pub(crate) fn of(&self, seat: Seat) -> f32 {
        self.0.iter().find(|it| it.0 == seat).expect("only a seat in play is appraised").1
    }
}

/// What the network is told of each seat in play, for whoever fits its weights.
pub fn figures(view: &View) -> Vec<Figures> {
    Appraisal::now(&view.0).figures(&[]).to_vec()
}
