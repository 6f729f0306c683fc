//! Times and waits, briefly.

use std::time::{SystemTime, UNIX_EPOCH};

use rondel_server::admin::{Situation, Wait};
use rondel_store::Millis;

use crate::operate::output::counted;

/// In the largest unit of which there are at least two.
fn span(millis: Millis) -> String {
    let seconds = millis.max(0) / 1000;
    let units = [(24 * 60 * 60, "d"), (60 * 60, "h"), (60, "min")];
    let (size, unit) = units.into_iter().find(|(size, _)| seconds >= 2 * size).unwrap_or((1, "s"));
    format!("{} {unit}", seconds / size)
}

pub(super) fn ago(moment: Millis) -> String {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    format!("{} ago", span((now.as_millis() as Millis).saturating_sub(moment)))
}

pub(super) fn waiting_on(situation: &Situation) -> String {
    let describe = |wait: &Wait| match wait {
        Wait::Players { open_seats } => counted(*open_seats as u64, "more player", "more players"),
        Wait::Answer { seat, kind, stand_in, clock } => {
            let name = situation.names[usize::from(*seat)].as_deref().unwrap_or_default();
            let by = if *stand_in { ", by a stand-in" } else { "" };
            let clock = clock.map(|left| format!(", {} left", span(left))).unwrap_or_default();
            format!("{name} (seat {seat}): {kind}{by}{clock}")
        }
        Wait::Timer(left) => format!("the rules' timer, {} left", span(*left)),
        Wait::Resumption => "the end of its pause".to_owned(),
        Wait::Repair(entry) => format!("a build that can play entry {entry}"),
        Wait::Unknown(cause) => format!("unknown: {cause}"),
    };
    let waits: Vec<_> = situation.waits.iter().map(describe).collect();
    if waits.is_empty() { "nothing".to_owned() } else { waits.join("; ") }
}
