//! A seat's holdings in figures. Sums are in deeds of the board's mean price, and an *income* is
//! the rent to be expected from twenty throws.

use smallvec::SmallVec;

use super::Figures;
use crate::tycoon::Money;
use crate::tycoon::board::{HOTEL, Kind};
use crate::tycoon::odds::landing_odds;
use crate::tycoon::square::Squares;
use crate::tycoon::state::Town;

const THROWS: f32 = 20.0;
/// Rents rise fastest up to this level.
const STEEP_LEVEL: u8 = 3;
/// A seat's income is worked out as it would be after spending all that it can spare, and these sums more.
const WINDFALLS: [f32; 3] = [-0.5, 2.0, 7.0];

/// What is the same for all seats.
pub(super) struct Setting {
    /// One unit of money, in mean prices.
    scale: f32,
    /// For each colour, its income at the steep level and what that level costs.
    colours: SmallVec<[(f32, f32); 8]>,
    unsold: Squares,
    unsold_share: f32,
    rivals: f32,
    /// The salary from twenty throws.
    wage: f32,
    rounds_left: f32,
}

impl Setting {
    pub(super) fn new(town: &Town, holdings: &[Squares]) -> Self {
        let (board, scale) = (&*town.board, 1.0 / town.usual_price());
        let unsold = holdings.iter().fold(board.ownable, |left, deeds| left.without(*deeds));
        let colour = |streets: &Squares| {
            let cost = streets.iter().map(|it| board.title(it).house_cost).sum::<Money>();
            let income = street_income(town, *streets, |_| STEEP_LEVEL);
            (income * scale, (cost * Money::from(STEEP_LEVEL)).max(1) as f32 * scale)
        };
        Self {
            scale,
            colours: board.colours.iter().map(colour).collect(),
            unsold,
            unsold_share: unsold.len() as f32 / board.ownable.len().max(1) as f32,
            rivals: holdings.len().saturating_sub(1).max(1) as f32,
            wage: THROWS * 7.0 * board.rules.salary as f32 * scale / board.squares.len() as f32,
            rounds_left: town.options.max_rounds.saturating_sub(town.round).into(),
        }
    }
}

/// In money, with each street at the level that `level_of` makes of its own.
fn street_income(town: &Town, streets: Squares, level_of: impl Fn(u8) -> u8) -> f32 {
    let odds = landing_odds(&town.board);
    let of_street = |square| match (town.board.kind(square), level_of(town.deed(square).level)) {
        (_, 0) => odds[square.index()] * town.board.title(square).group_rent as f64,
        (Kind::Street { rent, .. }, level) => {
            odds[square.index()] * rent[usize::from(level)] as f64
        }
        _ => 0.0,
    };
    THROWS * streets.iter().map(of_street).sum::<f64>() as f32
}

/// Buildings that a seat could put up, and the income that they would add.
#[derive(Clone, Copy)]
struct Project {
    cost: f32,
    income: f32,
    /// Income for cost, by which projects are taken in turn.
    merit: f32,
}

/// Incomes at the steep level, of the colours that a seat has a part of.
#[derive(Default)]
struct Parts {
    /// One rival has the rest, and this seat has at least half, or less than half.
    led: f32,
    blocked: f32,
    /// The bank has all the rest. It is weighted by the chance of getting that.
    open: f32,
    /// Any other, weighted by the seat's share.
    scattered: f32,
    /// The best that one swap, in which the rival completes a colour too, could bring it.
    swappable: f32,
    /// The best income for cost among those that one rival could complete for it.
    best_merit: f32,
}

#[derive(Default)]
pub(super) struct Estate {
    scale: f32,
    /// What it can borrow outside its whole colours, less the mortgages to lift inside them.
    credit: f32,
    /// Its deeds and buildings, as net worth counts them.
    property: f32,
    buildings: f32,
    /// From the deeds outside its whole colours, were none mortgaged.
    stray_income: f32,
    /// From its whole colours, as they are built now.
    colour_income: f32,
    /// Best first.
    projects: SmallVec<[Project; 6]>,
    parts: Parts,
}

impl Estate {
    /// The estate of `holdings[place]`.
    pub(super) fn new(town: &Town, setting: &Setting, holdings: &[Squares], place: usize) -> Self {
        let (deeds, whole) = (holdings[place], town.whole_colours(holdings[place]));
        let mut estate = Self { scale: setting.scale, ..Self::default() };
        estate.add_deeds(town, deeds, whole);
        for colour in town.board.colours.iter().filter(|it| !it.among(whole).is_empty()) {
            estate.add_colour(town, *colour);
        }
        estate.projects.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        estate.parts = Parts::new(town, setting, holdings, place);
        estate
    }

    fn add_deeds(&mut self, town: &Town, deeds: Squares, whole: Squares) {
        let (board, odds) = (&*town.board, landing_odds(&town.board));
        for square in deeds.iter() {
            let (deed, title) = (town.deed(square), board.title(square));
            let tier = title.group.among(deeds).len() - 1;
            let rent = match board.kind(square) {
                _ if whole.contains(square) => 0,
                Kind::Street { rent, .. } => rent[0],
                Kind::Railway { .. } => board.rules.railway_rent[tier],
                _ => board.rules.utility_multiplier[tier] * 7,
            };
            let credit = match (whole.contains(square), deed.mortgaged) {
                (true, true) => -title.lift_cost,
                (false, false) => title.mortgage,
                _ => 0,
            };
            let loan = if deed.mortgaged { title.mortgage } else { 0 };
            let buildings = Money::from(deed.level) * title.house_cost;
            self.stray_income += THROWS * odds[square.index()] as f32 * rent as f32 * self.scale;
            self.credit += credit as f32 * self.scale;
            self.buildings += buildings as f32 * self.scale;
            self.property += (title.price - loan + buildings) as f32 * self.scale;
        }
    }

    fn add_colour(&mut self, town: &Town, colour: Squares) {
        let stage = |aim: u8| {
            let missing = |it| Money::from(aim.saturating_sub(town.deed(it).level));
            let cost: Money =
                colour.iter().map(|it| missing(it) * town.board.title(it).house_cost).sum();
            (cost as f32 * self.scale, street_income(town, colour, |it| it.max(aim)) * self.scale)
        };
        let stages = [0, STEEP_LEVEL, HOTEL].map(stage);
        self.colour_income += stages[0].1;
        let mut merit = f32::MAX;
        for pair in stages.windows(2) {
            let (cost, income) = ((pair[1].0 - pair[0].0).max(0.01), pair[1].1 - pair[0].1);
            if income > 0.0 {
                // The upper levels cannot come first, however well they pay.
                merit = merit.min(income / cost);
                self.projects.push(Project { cost, income, merit });
            }
        }
    }

    /// From its whole colours, once it has spent `budget` on them.
    fn income_with(&self, budget: f32) -> f32 {
        let mut left = budget.max(0.0);
        let earn = |project: &Project| {
            let share = (left / project.cost).min(1.0);
            left = (left - project.cost).max(0.0);
            // The last houses of a project add more than the first.
            project.income * share * (0.5 + 0.5 * share)
        };
        self.colour_income + self.projects.iter().map(earn).sum::<f32>()
    }

    pub(super) fn net_worth(&self, cash: Money) -> f32 {
        cash as f32 * self.scale + self.property
    }

    pub(super) fn figures(&self, setting: &Setting, cash: Money, mean_worth: f32) -> Figures {
        let (spare, worth) = (cash as f32 * self.scale + self.credit, self.net_worth(cash));
        let [soon, later, at_last] = WINDFALLS.map(|more| self.income_with(spare + more));
        let (parts, urgency) = (&self.parts, 10.0 / (10.0 + setting.rounds_left));
        let lead = squash((worth - mean_worth) / 4.0);
        [
            squash(spare),
            squash(spare / 8.0),
            squash(self.buildings / 4.0),
            squash(self.property / 4.0),
            lead,
            3.0 * lead * urgency,
            squash(2.0 * self.stray_income),
            squash(self.colour_income),
            squash(soon),
            squash(soon / 8.0),
            squash(later),
            squash(at_last),
            squash(self.income_with(f32::MAX) / 2.0),
            squash(parts.led / 2.0),
            squash(parts.blocked / 2.0),
            squash(parts.open),
            squash(parts.scattered / 2.0),
            squash(parts.swappable / 2.0),
            squash(parts.best_merit),
            1.0 / setting.rivals,
            setting.unsold_share,
            squash(setting.wage),
            urgency,
            (setting.rounds_left / 100.0).min(1.0),
        ]
    }
}

impl Parts {
    fn new(town: &Town, setting: &Setting, holdings: &[Squares], place: usize) -> Self {
        let (mut parts, deeds) = (Self::default(), holdings[place]);
        // By rival: how many colours the two hold between them, and the best income of those.
        let mut shared = [(0, 0.0f32); crate::tycoon::MAX_SEATS as usize];
        for (colour, &(income, cost)) in town.board.colours.iter().zip(&setting.colours) {
            let rest = colour.without(deeds);
            if rest.is_empty() || rest == *colour {
                continue;
            }
            let share = 1.0 - rest.len() as f32 / colour.len() as f32;
            if let Some(rival) = holdings.iter().position(|it| rest.without(*it).is_empty()) {
                *if share >= 0.5 { &mut parts.led } else { &mut parts.blocked } += income;
                shared[rival] = (shared[rival].0 + 1, shared[rival].1.max(income));
                parts.best_merit = parts.best_merit.max(income / cost);
            } else if rest.without(setting.unsold).is_empty() {
                parts.open += income / (setting.rivals + 1.0).powi(rest.len() as i32);
            } else {
                parts.scattered += income * share;
            }
        }
        parts.swappable = shared.iter().filter(|it| it.0 > 1).map(|it| it.1).fold(0.0, f32::max);
        parts
    }
}

/// Nearly `figure` while that is small, and its logarithm when it is large.
fn squash(figure: f32) -> f32 {
    figure.abs().ln_1p().copysign(figure)
}
