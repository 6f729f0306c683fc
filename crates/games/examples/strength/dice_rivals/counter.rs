//! A practised player's rules of thumb: count what should be there, and credit each bidder with more.

use rondel_engine::{Bot, Decision, Dice, Seat};
use rondel_games::liars_dice::{Command, LiarsDice, View};

/// How often it raises on a face that it lacks, while that is cheap.
const BLUFFS: f64 = 0.2;

pub(crate) struct Counter;

/// A number from 0 up to 1.
fn chance(dice: &mut Dice) -> f64 {
    f64::from(dice.below(1 << 24)) / f64::from(1 << 24)
}

/// How many dice it expects to count for `face`.
fn expected(view: &View, me: Seat, face: u8) -> f64 {
    let share = f64::from(view.options.count(face, &[1, 2, 3, 4, 5, 6])) / 6.0;
    let others = view.counts.iter().filter(|(seat, _)| *seat != me).map(|(seat, dice)| {
        let faces = Vec::from_iter(view.bids.iter().filter(|it| it.seat == seat).map(|it| it.face));
        let was_first =
            view.bids.iter().find(|it| it.face == face).is_some_and(|it| it.seat == seat);
        let credit = match faces.iter().filter(|it| **it == face).count() {
            0 if faces.is_empty() => 0.0,
            0 => -0.25,
            1 if was_first => 0.7,
            1 => 0.45,
            _ => 0.95,
        };
        let usual = f64::from(*dice) * share;
        usual + credit * (usual * (1.0 - share)).sqrt()
    });
    others.sum::<f64>() + f64::from(view.options.count(face, view.dice.iter().flatten()))
}

impl Bot<LiarsDice> for Counter {
    fn name(&self) -> &str {
        "counter"
    }

    fn decide(&self, decision: &mut Decision<'_, LiarsDice>) -> Option<Command> {
        let (view, me) = (decision.view(), decision.seat());
        let expected = [1, 2, 3, 4, 5, 6].map(|face| expected(&view, me, face));
        // Above 0, a bid is likelier true than false.
        let slack = |count: u8, face: u8| expected[usize::from(face - 1)] + 0.5 - f64::from(count);
        let raises = decision.ask().choices().into_iter().filter_map(|command| match command {
            Command::Bid { count, face } => Some((slack(count, face), command)),
            Command::Call {} => None,
        });
        let raises = Vec::from_iter(raises);
        let dice = decision.dice();
        let mut blurred = |(slack, command): &(f64, _)| (slack + 0.3 * chance(dice), *command);
        let Some(best) = raises.iter().map(&mut blurred).max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return Some(Command::Call {});
        };
        if view.bids.last().is_some_and(|last| -slack(last.count, last.face) > best.0) {
            return Some(Command::Call {});
        }
        let is_bluff = chance(dice) < BLUFFS;
        let wanted = if is_bluff { -0.3..0.7 } else { 0.9..1.9 };
        let fitting = raises.iter().filter(|(slack, _)| best.0 > 0.9 && wanted.contains(slack));
        let fitting = Vec::from_iter(fitting.take(if is_bluff { 6 } else { 12 }));
        let picked = if is_bluff { dice.pick(&fitting) } else { fitting.last() };
        Some(picked.map_or(best.1, |(_, command)| *command))
    }
}
