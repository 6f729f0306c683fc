//! The opening position, or the one that a practice match sets.

use std::sync::Arc;

use rondel_engine::scripts::Scripts;
use rondel_engine::{BySeat, Refusal, Seat, Setup};
use serde::Deserialize;

use super::figures::{FIGURES, TOP_INDEX, TOP_LEVEL};
use super::map::Kind;
use super::options::MAX_CASH;
use super::pieces::Outlook;
use super::rules::money::days_left_in_week;
use super::scripted::Shown;
use super::scripts::{IsleScript, Owner, Start};
use super::state::{Haunt, Hazard, Island, Player, Plot, Stock, Whereabouts};
use super::{Card, Company, Isle, Map, Money, Spirit, Square, State, Tool, Wanderer, Weather};

/// All of it is optional. What it leaves out is as in an ordinary opening.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Position {
    round: Option<u16>,
    turn: u8,
    index: Option<Money>,
    /// By seat.
    players: Vec<PlayerAt>,
    plots: Vec<PlotAt>,
    hazards: Vec<HazardAt>,
    spirits: Vec<SpiritAt>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PlayerAt {
    square: Option<Square>,
    cash: Option<Money>,
    savings: Money,
    points: Option<u16>,
    shares: [u8; Company::ALL.len()],
    cards: Option<Vec<Card>>,
    tools: Vec<Tool>,
    bomb: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlotAt {
    square: Square,
    owner: Option<u8>,
    #[serde(default)]
    level: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HazardAt {
    tool: Tool,
    square: Square,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpiritAt {
    spirit: Spirit,
    square: Option<Square>,
    host: Option<u8>,
}

pub(super) fn lay_out(map: &Arc<Map>, setup: &mut Setup<Isle>) -> Result<State, Refusal> {
    let (options, seats) = (*setup.options(), setup.seat_count());
    options.check()?;
    let position: Position = setup.position()?.unwrap_or_default();
    position
        .check(map, seats, options.max_rounds)
        .map_err(|cause| Refusal::new("bad_position", format!("position: {cause}")))?;

    let unset = PlayerAt::default();
    let given = |seat: Seat| position.players.get(seat.index()).unwrap_or(&unset);
    let usual_cash = |seat| options.start_cash + i64::from(seat) * FIGURES.late_start_bonus;
    let players = BySeat::from_fn(seats, |seat| {
        let at = given(seat);
        Player {
            out: false,
            square: at.square.unwrap_or(map.the(Kind::Harbour)),
            cash: at.cash.unwrap_or(usual_cash(seat)),
            savings: at.savings,
            points: at.points.unwrap_or(FIGURES.start_points),
            shares: at.shares,
            tools: at.tools.clone(),
            vehicle: None,
            bomb: at.bomb,
            hospital: 0,
            asleep: 0,
            charms: Vec::new(),
        }
    });
    let hands = BySeat::from_fn(seats, |seat| {
        let deal = || (0..FIGURES.start_cards).map(|_| Card::draw(setup.dice())).collect();
        let mut hand: Vec<_> = given(seat).cards.clone().unwrap_or_else(deal);
        hand.sort();
        hand
    });
    let mut plots = vec![Plot::default(); map.squares.len()];
    for at in &position.plots {
        plots[at.square.index()] = Plot { owner: at.owner.map(Seat::new), level: at.level };
    }

    let round = position.round.unwrap_or(1);
    let mut scripts = Scripts::new();
    let spirits = start_scripts(&mut scripts, &position, round);
    let stock = |&company| Stock {
        company,
        price: FIGURES.share_price,
        change: 0,
        outlook: Outlook::Steady,
    };
    let hazard = |at: &HazardAt| Hazard { tool: at.tool, square: at.square };
    let away = |&wanderer| Whereabouts { wanderer, square: None };
    let island = Island {
        round,
        max_rounds: options.max_rounds,
        turn: Seat::new(position.turn),
        index: position.index.unwrap_or(100),
        par: (0..seats).map(Seat::new).map(usual_cash).sum::<Money>() / Money::from(seats),
        weather: Weather::Sun,
        players,
        plots,
        spells: vec![None; map.streets.len()],
        hazards: position.hazards.iter().map(hazard).collect(),
        spirits,
        wanderers: Wanderer::ALL.iter().map(away).collect(),
        stocks: Company::ALL.iter().map(stock).collect(),
        pot: 0,
        loot: 0,
        hoard: 0,
        steps: 0,
        attack: None,
        debt: None,
        scripted: Shown::opening(map),
    };
    Ok(State { map: map.clone(), island, hands, offer: Vec::new(), scripts, running: None })
}

/// The order of starting is the order in which they act each morning.
fn start_scripts(scripts: &mut Scripts<IsleScript>, position: &Position, round: u16) -> Vec<Haunt> {
    scripts.start(Owner::Island, IsleScript::Weather);
    Company::ALL.iter().for_each(|it| _ = scripts.start(Owner::Island, IsleScript::Market(*it)));
    scripts.start(Owner::Island, IsleScript::Calendar { days: days_left_in_week(round) });
    scripts.start(Owner::Wanderers, IsleScript::Warden);
    scripts.start(Owner::Wanderers, IsleScript::Pedlar);
    let haunt = |&spirit| {
        let start = match position.spirits.iter().find(|at| at.spirit == spirit) {
            Some(&SpiritAt { host: Some(host), .. }) => Start::With(Seat::new(host)),
            Some(&SpiritAt { square: Some(square), .. }) => Start::On(square),
            _ => Start::After { days: 1 + spirit as u8 },
        };
        let script = scripts.start(Owner::Island, IsleScript::Spirit(spirit, start));
        Haunt { spirit, square: None, host: None, turns: 0, script }
    };
    Spirit::ALL.iter().map(haunt).collect()
}

impl Position {
    fn check(&self, map: &Map, seats: u8, max_rounds: u16) -> Result<(), String> {
        let within = |what: &str, value: i64, min: i64, max: i64| match (min..=max).contains(&value)
        {
            true => Ok(()),
            false => Err(format!("{what} must be {min} to {max}, not {value}")),
        };
        let seat = |seat: u8| within("a seat", seat.into(), 0, i64::from(seats) - 1);
        let square = |it: Square| within("a square", it.into(), 0, map.squares.len() as i64 - 1);
        within("round", self.round.unwrap_or(1).into(), 1, max_rounds.into())?;
        within("index", self.index.unwrap_or(100), 100, TOP_INDEX)?;
        within("the number of players", self.players.len() as i64, 0, seats.into())?;
        seat(self.turn)?;
        for at in &self.players {
            at.square.map_or(Ok(()), square)?;
            within("cash", at.cash.unwrap_or(0), 0, MAX_CASH)?;
            within("savings", at.savings, 0, MAX_CASH)?;
            within("points", at.points.unwrap_or(0).into(), 0, FIGURES.most_points.into())?;
            within("a bomb's fuse", at.bomb.unwrap_or(1).into(), 1, FIGURES.fuse.into())?;
            let cards = at.cards.as_ref().map_or(0, Vec::len);
            within("the number of cards", cards as i64, 0, FIGURES.most_cards.into())?;
            within("the number of tools", at.tools.len() as i64, 0, FIGURES.most_tools.into())?;
            for count in at.shares {
                within("a number of shares", count.into(), 0, FIGURES.most_shares.into())?;
            }
        }
        for at in &self.plots {
            square(at.square)?;
            at.owner.map_or(Ok(()), seat)?;
            within("a level", at.level.into(), 0, TOP_LEVEL.into())?;
            map.street_of(at.square).ok_or_else(|| format!("square {} is no plot", at.square))?;
        }
        for at in &self.hazards {
            square(at.square)?;
            if !matches!(at.tool, Tool::Roadblock | Tool::Mine | Tool::Bomb) {
                return Err(format!("a {} cannot lie on the map", at.tool));
            }
        }
        for at in &self.spirits {
            match (at.square, at.host) {
                (Some(at), None) => square(at)?,
                (None, Some(host)) => seat(host)?,
                _ => return Err(format!("{} needs either a square or a host", at.spirit)),
            }
        }
        once_each("plot", self.plots.iter().map(|at| at.square))?;
        once_each("hazard's square", self.hazards.iter().map(|at| at.square))?;
        once_each("spirit", self.spirits.iter().map(|at| at.spirit))?;
        once_each("host", self.spirits.iter().filter_map(|at| at.host))
    }
}

fn once_each<T: Ord>(what: &str, mut items: impl Iterator<Item = T>) -> Result<(), String> {
    let mut seen = std::collections::BTreeSet::new();
    crate::refusals::require(items.all(|it| seen.insert(it)), format!("a {what} is listed twice"))
}
