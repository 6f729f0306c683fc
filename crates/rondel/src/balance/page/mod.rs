//! The report as HTML. `maud` escapes all that a game has named.

mod charts;
mod choices;
mod figures;
mod findings;
mod format;
mod rates;
mod results;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::labels::{clip, plain};
use super::{Ending, Report};
use crate::terminal::printable_lines;
use format::{counted, whole};

const MAX_CAUSE_CHARS: usize = 2000;

pub(super) fn render(report: &Report) -> Markup {
    let (name, tally) = (clip(&report.contest.rules.about().name), &report.tally);
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (name) ": balance report" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                header {
                    p.kicker { "Balance report" }
                    h1 { (name) }
                    (terms(report))
                }
                main {
                    (ending(report))
                    (section("Findings", findings::list(report)))
                    (failures(report))
                    @if !tally.is_empty() {
                        div.pair {
                            (results::by_seat(report))
                            (results::by_bot(report))
                            (results::skill(report))
                            (results::draws(report))
                        }
                        div.pair {
                            (figures::length(tally))
                            (figures::scores(tally))
                        }
                        (choices::by_kind(report))
                        (figures::counters(tally))
                        (figures::events(tally))
                    }
                }
            }
        }
    }
}

fn section(title: &str, content: Markup) -> Markup {
    html! { section { h2 { (title) } (content) } }
}

/// An error's words, with their lines.
fn cause(text: &str) -> Markup {
    html! { pre { (printable_lines(&String::from_iter(text.chars().take(MAX_CAUSE_CHARS)))) } }
}

fn terms(report: &Report) -> Markup {
    let contest = &report.contest;
    let bots = Vec::from_iter(contest.entrants.iter().map(|it| clip(&it.name))).join(", ");
    html! {
        ul.terms {
            li { b { (counted(report.tally.wins.games, "game")) } }
            li { "bots " b { (bots) } }
            li { "seed " b { (contest.seed) } }
            @for (name, value) in contest.options.as_object().into_iter().flatten() {
                li { (clip(name)) " " b { (clip(&plain(value))) } }
            }
        }
    }
}

fn ending(report: &Report) -> Markup {
    let (ended, planned) = (whole(report.tally.wins.games), counted(report.contest.games, "game"));
    html! {
        @match &report.ending {
            Ending::Complete => {}
            Ending::Cancelled => p.notice {
                b { "Cancelled." } " This covers the " (ended) " of " (planned) " that had ended."
            }
            Ending::Stopped(error) => div.notice {
                p {
                    b { "Stopped early." } " This covers the " (ended) " of " (planned)
                    " that had ended."
                }
                (cause(error))
            }
        }
        @if let Some((game, why)) = &report.tally.gap {
            div.notice {
                p {
                    b { "Some choices or counters are missing." }
                    " They could not be read, first in game " (game) "."
                }
                (cause(why))
            }
        }
    }
}

fn failures(report: &Report) -> Markup {
    let (failed, kept) = (report.tally.failed, report.failures());
    let content = html! {
        @if failed as usize > kept.len() {
            p.note { "The first " (kept.len()) " of " (whole(failed)) "." }
        }
        @for failure in kept {
            h3 {
                "Game " (failure.game)
                small { "at entry " (whole(failure.record.entries.len() as u64)) }
            }
            (cause(&failure.cause))
        }
    };
    html! { @if failed > 0 { (section("Games that failed", content)) } }
}
