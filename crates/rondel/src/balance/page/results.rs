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
            Skill::UnderWay => p.note { "It had not yet been measured when this was written." }
            Skill::NotReached => p.note { "Not measured, since the run ended first." }
        }
    };
    section("Skill", content)
}

fn measured_skill(all: &[Measured], seats: usize) -> Markup {
    let rates = Vec::from_iter(all.iter().filter_map(rates::of_search));
    html! {
        p.note {
            "A bot that looks ahead plays " code { "random" }
            @if seats > 2 { " in all other seats" }
            ". The further it is above its fair share, the more the choices matter."
            @if all.len() > 1 { " The quick search thinks a twentieth as much." }
        }
        @if !rates.is_empty() { (charts::rates(&rates)) }
        p.note {
            @for measured in all { (games_played(measured)) " " }
            @if all.iter().any(|it| matches!(it.cut, Some(Cut::OutOfTime))) {
                "For more, run " code { "rondel arena" } " with "
                code { "--bots search" (",random".repeat(seats - 1)) } "."
            }
        }
        @if let Some(first) = all.iter().find_map(|it| it.first_failure.as_ref()) {
            p.note { "The first of these games to fail:" }
            (cause(first))
        }
    }
}

fn games_played(measured: &Measured) -> Markup {
    let Measured { bot, wins, failed, cut, .. } = measured;
    html! {
        code { (bot) }
        @match (wins.games + failed, cut) {
            (0, Some(Cut::Cancelled)) => " was cancelled",
            (0, _) => " had no time for a game in every seat",
            (games, None) => { " played " (counted(games, "game")) }
            (games, Some(Cut::OutOfTime)) => { " had time for " (counted(games, "game")) }
            (games, Some(Cut::Cancelled)) => { " was cancelled after " (counted(games, "game")) }
        }
        @if wins.decided() < wins.games {
            ", " (whole(wins.games - wins.decided())) " with no single winner"
        }
        @if *failed > 0 { ", and " (whole(*failed)) " failed" }
        "."
    }
}
