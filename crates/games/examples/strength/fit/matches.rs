//! The matches that the weights are fitted to: many boards, seat counts and options.

use std::sync::Arc;

use rondel_engine::{Bot, Decision, Dice, Match, Seat, Seed, Terms, play_out};
use rondel_games::tycoon::appraisal::figures;
use rondel_games::tycoon::{Command, Deal, Event, Money, Options, Squares, Tycoon, View};

use super::{Played, Position};
use crate::stable::TUNING;

const OTHER_BOARDS: usize = 30;
/// A seat changes its style this often, so that a position's worth is not mixed up with the skill
/// of the style that tends to reach it.
const ROUNDS_A_STYLE: u16 = 5;
/// One turn in this many ends in a trade at random, to show positions that no style would agree to.
const TURNS_A_WHIM: u32 = 60;

/// The standard board, and then copies with other rents, house costs and salaries.
pub(super) fn boards(dice: &mut Dice) -> Vec<Arc<Tycoon>> {
    let mut percent = |least: u32, most: u32| Money::from(least + dice.below(most - least));
    let vary = |_| {
        let mut file: toml::Table = Tycoon::CLASSIC_BOARD.parse().expect("the board is TOML");
        let scale = |value: &mut toml::Value, percent: Money| {
            *value = (value.as_integer().expect("sums are whole") * percent / 100).into();
        };
        scale(&mut file["rules"]["salary"], percent(25, 200));
        let (rents, houses) = (percent(50, 170), percent(60, 150));
        for square in file["squares"].as_array_mut().expect("a board has squares") {
            if let Some(levels) = square.get_mut("rent").and_then(|it| it.as_array_mut()) {
                let own = rents * percent(70, 130) / 100;
                levels.iter_mut().for_each(|rent| scale(rent, own));
                scale(&mut square["house_cost"], houses);
            }
        }
        Tycoon::on_board(&file.to_string()).expect("other sums leave a board sound")
    };
    [Tycoon::classic()].into_iter().chain((0..OTHER_BOARDS).map(vary)).map(Arc::new).collect()
}

pub(super) fn play(boards: &[Arc<Tycoon>], number: u64) -> Played {
    let seed = Seed::from_number(number);
    let mut dice = Dice::new(seed.derive("terms", 0));
    let board = if dice.below(3) == 0 { dice.below(boards.len() as u32) as usize } else { 0 };
    let seats = [2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 8][dice.below(16) as usize];
    let options = Options {
        max_rounds: [20, 40, 80, 150, 150, 150, 150, 150][dice.below(8) as usize],
        start_cash: [700, 2500, 6000, 1500][dice.below(16).min(3) as usize],
        ..Options::default()
    };
    let terms = Terms::<()>::new(seats, seed).options(options);
    let mut game = Match::start(boards[board].clone(), terms).expect("the terms are allowed");
    let bot = Fickle(std::array::from_fn(|_| dice.below(4) as usize));
    let (bots, mut positions) = (vec![&bot as &dyn Bot<Tycoon>; seats.into()], Vec::new());
    let note = |game: &Match<Tycoon>, _: &_| {
        let is_noted = game.events(None).any(|event| match event {
            Event::Traded { .. } => true,
            Event::TurnBegan { .. } => {
                dice.below(u32::from(seats) * (2 + u32::from(game.view(None).round()) / 15)) == 0
            }
            _ => false,
        });
        if is_noted && game.outcome().is_none() {
            let view = game.view(None);
            let seats = view.in_play().iter().map(Seat::index).collect();
            positions.push(Position { seats, figures: figures(&view), targets: Vec::new() });
        }
    };
    play_out(&mut game, &bots, &mut Dice::new(seed.derive("bots", 0)), 100_000, note)
        .unwrap_or_else(|error| panic!("seed {number}: {error}"));
    let winner = game.outcome().and_then(|outcome| outcome.winners().iter().next());
    Played { positions, winner: winner.expect("a match ends with a winner").index() }
}

/// Plays each seat in the styles that these numbers give it, one after another.
struct Fickle([usize; 127]);

impl Bot<Tycoon> for Fickle {
    fn name(&self) -> &str {
        "fickle"
    }

    fn decide(&self, decision: &mut Decision<'_, Tycoon>) -> Option<Command> {
        let (view, seat) = (decision.view(), decision.seat());
        let whim = match view.offer_to(seat) {
            Some((offer, deal)) => is_whim(deal).then_some(Command::Accept { offer }),
            None if decision.ask().is_optional() => return None,
            None if decision.ask().kind() == "end_turn" && view.offers_this_turn(seat) == 0 => {
                whim(&view, seat, decision.dice()).map(Deal::offer)
            }
            None => None,
        };
        let spell = usize::from(view.round() / ROUNDS_A_STYLE) * 8 + seat.index();
        let style = TUNING[self.0[spell % self.0.len()]];
        whim.filter(|it| decision.ask().check(it).is_ok()).or_else(|| style.decide(decision))
    }
}

/// A whim is known by its price, which the styles seldom hit on.
fn is_whim(deal: Deal) -> bool {
    deal.paid.abs() % 100 == 37
}

fn whim(view: &View, seat: Seat, dice: &mut Dice) -> Option<Deal> {
    (dice.below(TURNS_A_WHIM) == 0).then_some(())?;
    let partner = *dice.pick(&Vec::from_iter(view.in_play().without(seat).iter()))?;
    let mut lot = |holder| {
        let deeds = view.owned_by(holder);
        let listed = Vec::from_iter(deeds.iter());
        let shares =
            (0..dice.below(3)).filter_map(|_| dice.pick(&listed).map(|it| view.group(*it)));
        shares.fold(Squares::default(), Squares::with).among(deeds)
    };
    let (given, got) = (lot(seat), lot(partner));
    let (payer, sign) = if dice.below(2) == 0 { (seat, 1) } else { (partner, -1) };
    let hundreds = Money::from(dice.below((view.cash(payer) / 100).clamp(1, 20) as u32));
    Some(Deal { partner, given, got, paid: sign * (100 * hundreds + 37) })
}
