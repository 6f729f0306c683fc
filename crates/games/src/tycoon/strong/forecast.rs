//! What a position is worth: every seat's capital, some rounds on, if all goes by the odds.
//!
//! Each seat is taken to keep its capital where it earns most. So a whole colour is worth little to
//! a seat that cannot build on it, and cash is worth more to one that can.

use rondel_engine::{BySeat, Seat};

use super::odds::landing_odds;
use crate::tycoon::board::{HOTEL, Kind};
use crate::tycoon::square::Squares;
use crate::tycoon::state::Town;
use crate::tycoon::{Money, Square};

/// Doubles throw again.
const THROWS_A_TURN: f64 = 1.19;
const STEPS: u8 = 8;
/// Rents rise fastest up to this level.
const STEEP_LEVELS: u8 = 3;

// The figures below were tuned in matches against `steady`, on seeds under 2,000.

/// In rounds. Longer forecasts played worse: they trust the averages too far.
const HORIZON: f64 = 6.0;
/// What a deed may fetch in a trade beyond its mortgage value, as a share of its price.
const RESALE: f64 = 0.9;
/// A whole colour promises this many turns of its built-up rent. A part of one promises its share,
/// raised to the power of the curve.
const PROMISE_TURNS: f64 = 6.0;
const PROMISE_CURVE: f64 = 1.3;
/// Capital that a seat keeps in hand.
const IDLE_CAPITAL: f64 = 200.0;
/// With less capital than this, a seat is not expected to pay its rents in full.
const SOLVENT_CAPITAL: f64 = 400.0;
/// The share of a salary that taxes and fines leave.
const SALARY_KEPT: f64 = 0.75;
/// A rival counts for 1/e as much as one that is this much richer.
const RIVAL_SPREAD: f64 = 600.0;

/// Somewhere to put capital, and the rent that it then brings from one rival's turn.
#[derive(Clone, Copy)]
struct Investment {
    cost: f64,
    rent: f64,
}

/// One seat's holdings, as the forecast sees them.
#[derive(Clone)]
struct Estate {
    deeds: Squares,
    /// Its cash, mortgage values and buildings.
    capital: f64,
    /// Best first.
    investments: Vec<Investment>,
    /// What its deeds may yet fetch or become in trades.
    promise: f64,
}

impl Estate {
    fn new(town: &Town, deeds: Squares, cash: f64) -> Self {
        let mut estate = Self { deeds, capital: cash, investments: Vec::new(), promise: 0.0 };
        let mut rest = deeds;
        while let Some(first) = rest.first() {
            let group = town.board.title(first).group;
            estate.add_group(town, first, group);
            rest = rest.without(group);
        }
        estate.capital += tied_up(town, deeds);
        estate.investments.retain(|it| it.rent > 0.0);
        estate.investments.sort_by(|a, b| (b.rent / b.cost).total_cmp(&(a.rent / a.cost)));
        estate
    }

    fn add_group(&mut self, town: &Town, first: Square, group: Squares) {
        let (board, held) = (&*town.board, group.among(self.deeds));
        let odds = landing_odds(board);
        let rent_at = |level: u8, squares: Squares| -> f64 {
            let rent = |square| match board.kind(square) {
                Kind::Street { rent, .. } => rent[usize::from(level)],
                Kind::Railway { .. } => board.rules.railway_rent[held.len() - 1],
                _ => board.rules.utility_multiplier[held.len() - 1] * 7,
            };
            squares.iter().map(|it| THROWS_A_TURN * odds[it.index()] * rent(it) as f64).sum()
        };
        let sum = |figure: &dyn Fn(Square) -> Money| held.iter().map(figure).sum::<Money>() as f64;
        let pledges = sum(&|square| board.title(square).mortgage).max(1.0);
        let level_cost = sum(&|square| board.title(square).house_cost).max(1.0);
        self.promise += RESALE * sum(&|square| board.title(square).price);
        if board.is_street(first) && held == group {
            let (steep, top) = (rent_at(STEEP_LEVELS, held), rent_at(HOTEL, held));
            let cost = pledges + level_cost * f64::from(STEEP_LEVELS);
            self.investments.push(Investment { cost, rent: steep });
            // The upper levels cannot come first, however well they pay.
            let upper_cost = level_cost * f64::from(HOTEL - STEEP_LEVELS);
            let upper_cost = upper_cost.max(cost * (top - steep) / steep.max(1.0));
            self.investments.push(Investment { cost: upper_cost, rent: top - steep });
        } else {
            self.investments.push(Investment { cost: pledges, rent: rent_at(0, held) });
        }
        if board.is_street(first) {
            let share = held.len() as f64 / group.len() as f64;
            self.promise +=
                PROMISE_TURNS * share.powf(PROMISE_CURVE) * rent_at(STEEP_LEVELS, group);
        }
    }

    /// The rent from one rival's turn, with this much capital at work.
    fn rent(&self, capital: f64) -> f64 {
        let mut left = (capital - IDLE_CAPITAL).max(0.0);
        let earn = |investment: &Investment| {
            let put = left.min(investment.cost);
            left -= put;
            investment.rent * put / investment.cost
        };
        self.investments.iter().map(earn).sum()
    }
}

/// The capital in these deeds and their buildings. A mortgaged one has only its interest to pay.
fn tied_up(town: &Town, deeds: Squares) -> f64 {
    let of_deed = |square| {
        let (deed, title) = (town.deed(square), town.board.title(square));
        let pledge = if deed.mortgaged { -title.interest } else { title.mortgage };
        pledge + Money::from(deed.level) * title.house_cost
    };
    deeds.iter().map(of_deed).sum::<Money>() as f64
}

/// A position that deals can be tried on.
#[derive(Clone)]
pub(super) struct Forecast<'a> {
    town: &'a Town,
    estates: BySeat<Estate>,
}

impl<'a> Forecast<'a> {
    pub(super) fn new(town: &'a Town) -> Self {
        let cash = |seat| (town.cash(seat) - town.owed_by(seat)) as f64;
        let estate = |seat, _: &_| Estate::new(town, town.owned_by(seat), cash(seat));
        Self { town, estates: town.players.map(estate) }
    }

    /// The position after `seat` has lost and won these deeds, and received `cash`.
    pub(super) fn with(mut self, seat: Seat, lost: Squares, won: Squares, cash: Money) -> Self {
        let old = &self.estates[seat];
        let cash = old.capital - tied_up(self.town, old.deeds) + cash as f64;
        self.estates[seat] = Estate::new(self.town, old.deeds.without(lost).with(won), cash);
        self
    }

    /// How far `seat` will be ahead of its rivals, in money. The richest of them count most.
    pub(super) fn lead(&self, seat: Seat) -> f64 {
        let (town, seats) = (self.town, self.town.in_play());
        let rounds_left = f64::from(town.options.max_rounds.saturating_sub(town.round) + 1);
        let horizon = rounds_left.min(HORIZON);
        let laps = 7.0 * THROWS_A_TURN / town.board.squares.len() as f64;
        let wage = SALARY_KEPT * laps * town.board.rules.salary as f64;
        let mut capital = self.estates.map(|_, estate| estate.capital);
        let (mut rents, mut solvent) = (capital.clone(), capital.clone());
        for _ in 0..STEPS {
            for seat in seats {
                rents[seat] = self.estates[seat].rent(capital[seat]);
                solvent[seat] = (capital[seat] / SOLVENT_CAPITAL).clamp(0.0, 1.0);
            }
            let total = |of: &BySeat<f64>| seats.iter().map(|seat| of[seat]).sum::<f64>();
            let (all_rents, payers) = (total(&rents), total(&solvent));
            for seat in seats {
                let net = rents[seat] * (payers - solvent[seat]) - (all_rents - rents[seat]);
                capital[seat] += (wage + net) * horizon / f64::from(STEPS);
            }
        }
        let worth = |seat: Seat| capital[seat] + self.estates[seat].promise;
        let rivals = || seats.without(seat).iter().map(worth);
        let richest = rivals().fold(f64::MIN, f64::max);
        let crowd: f64 = rivals().map(|worth| ((worth - richest) / RIVAL_SPREAD).exp()).sum();
        worth(seat) - richest - RIVAL_SPREAD * crowd.ln()
    }
}
