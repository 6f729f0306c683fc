//! The sections on who won.

use maud::{Markup, html};

use super::format::{counted, percent, share, whole};
use super::{cause, charts, rates, section};
use crate::balance::Report;
use crate::balance::skill::{Cut, Measured, Skill};

pub(super) fn by_seat(report: &Report) -> Markup {
    let wins = &report.tally.wins;
    let content = html! {
        p.note {
            "A win is first place alone. A seat is marked only if its gap from the fair share"
            " is beyond chance."
        }
        (charts::rates(&rates::of_seats(wins)))
    };
    html! { @if wins.by_seat.len() > 1 { (section("Wins by seat", content)) } }
}

pub(super) fn by_bot(report: &Report) -> Markup {
    let bots = rates::of_bots(report);
    html! {
        @if !bots.is_empty() {
            (section("Wins by bot", html! {
                p.note { "The bots move on a seat after each game." }
                (charts::rates(&bots))
            }))
        }
    }
}

pub(super) fn draws(report: &Report) -> Markup {
    let wins = &report.tally.wins;
    let mut rows =
        vec![("One winner".to_owned(), wins.decided()), ("Drawn by all".to_owned(), wins.drawn)];
    if wins.by_seat.len() > 2 {
        rows.push(("First place shared".to_owned(), wins.shared));
    }
    let content = html! {
        table.rows {
            thead { tr { th { "Result" } td {} th { "Share" } th { "Games" } } }
            @for (name, games) in rows {
                @let share = share(games, wins.games);
                tr {
                    th scope="row" { (name) } td.plot { (charts::meter(share)) }
                    td { b { (percent(share)) } } td {
                        (whole(games))
                    }
                }
            }
        }
        @if wins.shared > 0 {
            ul.terms {
                li.lead { "Shared by seat" }
                @for (seat, games) in (1..).zip(&wins.shared_by_seat) {
                    li { (seat) ": " b { (whole(*games)) } }
                }
            }
        }
    };
    html! { @if wins.by_seat.len() > 1 { (section("Draws", content)) } }
}

pub(super) fn skill(report: &Report) -> Markup {
    let content = html! {
        @match &report.skill {
            Skill::Measured(measured) => (measured_skill(measured, report.contest.entrants.len())),
            Skill::NoSearch => p.note {
                "This game has no " code { "search" } " bot, because it has secrets and no "
                code { "redraw" }
                " to guess them with. Add one, or declare that the game has no secrets."
            }
            Skill::NoOpponent => p.note {
                "With one seat, " code { "search" } " has nobody to beat."
            }
            Skill::NotAskedFor => p.note {
                "Not measured, since " code { "search" } " was given no time."
            }
            Skill::NotReached => p.note { "Not measured, since the run ended first." }
        }
    };
    section("Skill", content)
}

fn measured_skill(measured: &Measured, seats: usize) -> Markup {
    let (rate, wins) = (rates::of_search(measured), &measured.wins);
    html! {
        @if let Some(rate) = rate {
            p.note {
                code { "search" } ", which looks ahead, played " (counted(wins.games, "game"))
                " against "
                code { "random" } @if seats > 2 { " in the other seats" } "."
                @if wins.decided() < wins.games {
                    " " (whole(wins.games - wins.decided())) " had no single winner."
                }
                " The further it is above its fair share, the more the choices matter."
            }
            (charts::rates(&[rate]))
        }
        @match measured.cut {
            None => {}
            Some(Cut::Cancelled) => p.note { "Cancelled before all of its games had ended." }
            Some(Cut::OutOfTime(time)) => p.note {
                @if wins.games + measured.failed == 0 {
                    "Not measured: " code { "search" }
                    " could not finish a game in every seat within " (time.as_secs()) " s."
                } @else {
                    "It had " (time.as_secs()) " s, which allowed no more games."
                }
                " For more, run " code { "rondel arena" } " with "
                code { "--bots search" (",random".repeat(seats - 1)) } "."
            }
        }
        @if let Some(first) = &measured.first_failure {
            p.note {
                (counted(measured.failed, "game")) " of " code { "search" } " failed. The first:"
            }
            (cause(first))
        }
    }
}
