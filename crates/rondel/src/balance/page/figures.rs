//! The sections on length, scores, counters and events.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::format::{percent, rounded, share, whole};
use super::{charts, section};
use crate::balance::Tally;
use crate::balance::counters::{Counter, MAX_COUNTERS, Name, Role};
use crate::balance::distribution::Mean;
use crate::balance::survey::MAX_EVENT_KINDS;

pub(super) fn length(tally: &Tally) -> Markup {
    let content = html! {
        p.note { "Moves in a game. Each answer of each seat is a move." }
        (charts::distribution(&tally.length, "game"))
    };
    section("Length", content)
}

/// In the order of the view.
fn counters_where(tally: &Tally, is_wanted: impl Fn(Role) -> bool) -> Vec<(&Name, &Counter)> {
    let mut found = Vec::from_iter(tally.counters.kept.iter().filter(|it| is_wanted(it.0.role)));
    found.sort_by_key(|(_, counter)| counter.place);
    found
}

pub(super) fn scores(tally: &Tally) -> Markup {
    let scores = counters_where(tally, |role| role != Role::Other);
    let content = html! {
        @for (name, counter) in &scores {
            p.note {
                "Each seat’s "
                @if name.role == Role::Evaluation { code { "evaluate" } }
                @else { "“" (name.title) "”" }
                " at the end of a game."
            }
            (final_figures(counter))
        }
        @if scores.is_empty() {
            p.note {
                "The game shows none. A " code { "scores" } " or " code { "counters" }
                " part in a spectator’s view would fill this, and so would " code { "evaluate" } "."
            }
        }
    };
    section("Final scores", content)
}

pub(super) fn counters(tally: &Tally) -> Markup {
    let counters = counters_where(tally, |role| role == Role::Other);
    let content = html! {
        p.note {
            "The other figures that each seat has at the end of a game."
            @if tally.counters.has_dropped {
                " There are more than " (MAX_COUNTERS) ", and the rest are left out."
            }
        }
        div.columns {
            @for (name, counter) in &counters {
                div {
                    h3 { (name.title) @if name.repeat > 0 { " (" (name.repeat + 1) ")" } }
                    (final_figures(counter))
                }
            }
        }
    };
    html! { @if !counters.is_empty() { (section("Counters", content)) } }
}

fn final_figures(counter: &Counter) -> Markup {
    let chip = |name: &str, mean: Mean| {
        html! { @if let Some(mean) = mean.get() { li { (name) " " b { (rounded(mean)) } } } }
    };
    html! {
        (charts::distribution(&counter.all, "time"))
        @if counter.winners.get().is_some() {
            ul.terms {
                li.lead { "Mean by result" }
                (chip("Winners", counter.winners))
                (chip("Others", counter.losers))
            }
        }
        ul.terms {
            li.lead { "Mean by seat" }
            @for (seat, mean) in (1..).zip(&counter.by_seat) { (chip(&format!("{seat}:"), *mean)) }
        }
    }
}

pub(super) fn events(tally: &Tally) -> Markup {
    let (mut events, games) = (Vec::from_iter(&tally.events.kept), tally.wins.games);
    events.sort_by_key(|(_, frequency)| Reverse(frequency.total));
    let commonest = events.first().map_or(0, |(_, frequency)| frequency.total);
    let content = html! {
        p.note {
            @if events.is_empty() { "The game emitted none." }
            @else { "How often each kind happens in a game." }
            " To count anything, " code { "emit" } " it."
            @if tally.events.has_dropped {
                " There are more than " (MAX_EVENT_KINDS)
                " kinds, and the rest are left out. Put what varies in a {blank}."
            }
        }
        @if !events.is_empty() {
            table.rows.events {
                thead {
                    tr { th { "Event" } td.plot {} th { "Mean" } th { "Most" } th { "In games" } }
                }
                @for (kind, frequency) in events {
                    tr {
                        th scope="row" { (kind) }
                        td.plot { (charts::meter(share(frequency.total, commonest))) }
                        td { b { (rounded(share(frequency.total, games))) } }
                        td { (whole(frequency.most_in_a_game)) }
                        td { (percent(share(frequency.games, games))) }
                    }
                }
            }
        }
    };
    section("Events", content)
}
