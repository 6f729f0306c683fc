//! Tycoon's contests: one seat against three.

use std::ops::Range;
use std::sync::Arc;

use rondel_engine::Bot;
use rondel_games::tycoon::{Event, Steady, Strong, Tycoon};

use crate::contest::Contest;
use crate::measure::measure;
use crate::stable::{HELD_OUT, Mixed, Rival, TUNING};

const TARGET: f64 = 45.0;
/// Of four seats.
const FAIR_SHARE: f64 = 25.0;

/// `strong` against the styles that it was not tuned on. The target is for the mixed table.
pub(crate) fn held_out(seeds: Range<u64>) -> bool {
    against_styles(HELD_OUT, &seeds) >= TARGET
}

pub(crate) fn tuning(seeds: Range<u64>) -> bool {
    against_three(&Strong, &Steady, &seeds);
    against_styles(TUNING, &seeds) >= TARGET
}

/// How good the opponents are: each against three `steady`, and against one. It has no target.
pub(crate) fn stable(seeds: Range<u64>) -> bool {
    for style in TUNING.iter().chain(&HELD_OUT) {
        against_three(style, &Steady, &seeds);
        let game = Arc::new(Tycoon::classic());
        let contest = Contest { game, seats: 2, challenger: style, others: &Steady };
        measure(&format!("{} against one steady", style.name()), contest, seeds.clone(), |_, _| {});
    }
    true
}

/// The two styles that probe limits and offer cheap colours for dear ones, against three `strong`
/// and against three `steady`. Against `strong`, each must win less than a fair share.
pub(crate) fn bargainers(seeds: Range<u64>) -> bool {
    let shares = [TUNING[3], HELD_OUT[3]].map(|style| {
        against_three(&style, &Steady, &seeds);
        against_three(&style, &Strong, &seeds)
    });
    shares.iter().all(|share| *share < FAIR_SHARE)
}

/// Plays three of each style and then a mixed table, and returns its share of the last.
fn against_styles(styles: [Rival; 4], seeds: &Range<u64>) -> f64 {
    for style in &styles {
        against_three(&Strong, style, seeds);
    }
    against_three(&Strong, &Mixed(styles), seeds)
}

fn against_three(
    challenger: &dyn Bot<Tycoon>,
    others: &dyn Bot<Tycoon>,
    seeds: &Range<u64>,
) -> f64 {
    let count = (seeds.end - seeds.start) as f64;
    let (mut rounds, mut offers, mut own_trades, mut other_trades) = (count, 0.0, 0.0, 0.0);
    let mut counters = 0.0;
    let title = format!("{} against three {}", challenger.name(), others.name());
    let contest = Contest { game: Arc::new(Tycoon::classic()), seats: 4, challenger, others };
    let share = measure(&title, contest, seeds.clone(), |seat, event| match event {
        Event::RoundBegan { .. } => rounds += 1.0,
        Event::Offered { offer, replaces: None } if offer.from == seat => offers += 1.0,
        Event::Offered { offer, .. } if offer.from == seat => counters += 1.0,
        Event::Traded { offer } if [offer.from, offer.to].contains(&seat) => own_trades += 1.0,
        Event::Traded { .. } => other_trades += 1.0,
        _ => {}
    });
    let [rounds, offers, counters, own, others] =
        [rounds, offers, counters, own_trades, other_trades].map(|total: f64| total / count);
    println!(
        "  a match    {rounds:.0} rounds, {offers:.1} offers and {counters:.1} counters by it,"
    );
    println!("             {own:.1} trades with it and {others:.1} among the others");
    share
}
