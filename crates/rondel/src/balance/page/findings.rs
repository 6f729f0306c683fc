//! The few sentences with which the report opens. None claims what chance could explain.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::format::{counted, exact, percent, share, whole};
use super::rates::Rate;
use super::{choices, rates};
use crate::balance::skill::Skill;
use crate::balance::tally::Wins;
use crate::balance::{Report, Tally};

const MAX_CHOICES_NAMED: usize = 3;
/// Fewer games than this say little of what is typical.
const ENOUGH_GAMES: u32 = 20;
/// With fewer, even a large edge could pass for chance.
const GAMES_TO_DOUBT_SKILL: u32 = 100;

struct Finding {
    /// Whether a designer may want to change something.
    is_warning: bool,
    headline: String,
    evidence: Markup,
}

fn remark(headline: impl Into<String>, evidence: Markup) -> Option<Finding> {
    Some(Finding { is_warning: false, headline: headline.into(), evidence })
}

fn warning(headline: impl Into<String>, evidence: Markup) -> Option<Finding> {
    Some(Finding { is_warning: true, headline: headline.into(), evidence })
}

pub(super) fn list(report: &Report) -> Markup {
    let tally = &report.tally;
    let found = [
        failures(tally),
        seats(&tally.wins),
        draws(&tally.wins),
        shunned(tally),
        bots(report),
        skill(report),
        length(tally),
    ];
    let mut found = Vec::from_iter(found.into_iter().flatten());
    found.sort_by_key(|finding| !finding.is_warning);
    html! {
        ul.findings {
            @for it in found { li.warning[it.is_warning] { b { (it.headline) } " " (it.evidence) } }
        }
        @if tally.is_empty() { p.note { "No game came to its end, so there is nothing to chart." } }
    }
}

fn against_fair(rate: &Rate) -> String {
    format!("{} of games, where {} would be fair", percent(rate.rate), percent(rate.fair))
}

fn failures(tally: &Tally) -> Option<Finding> {
    let all = counted(tally.failed + tally.wins.games, "game");
    let evidence = html! { "A game that breaks, never ends or is forfeited is left out of every other figure." };
    warning(format!("{} of {all} failed.", whole(tally.failed)), evidence)
        .filter(|_| tally.failed > 0)
}

fn seats(wins: &Wins) -> Option<Finding> {
    let mut seats = rates::of_seats(wins);
    if seats.len() < 2 || wins.decided() == 0 {
        return None;
    }
    seats.sort_by_key(|seat| Reverse(seat.wins));
    let (best, worst) = (seats.first()?, seats.last()?);
    if best.is_ahead() {
        let evidence = html! {
            "It won " (against_fair(best)) "."
            @if seats.len() > 2 && worst.is_behind() {
                " " (worst.name) " won only " (percent(worst.rate)) "."
            }
        };
        return warning(format!("{} has an advantage.", best.name), evidence);
    }
    if worst.is_behind() {
        let evidence = html! { "It won " (against_fair(worst)) "." };
        return warning(format!("{} is at a disadvantage.", worst.name), evidence);
    }
    let reach = |it: &Rate| (it.interval.1 - it.fair).max(it.fair - it.interval.0);
    let edge = (100.0 * seats.iter().map(reach).fold(0.0, f64::max)).ceil() as u64;
    let evidence = html! {
        "The gaps are within chance for " (counted(wins.games, "game")) ", though an edge of up to "
        (counted(edge, "percentage point")) " could hide in them."
    };
    remark("No seat is shown to have an advantage.", evidence)
}

fn draws(wins: &Wins) -> Option<Finding> {
    let undecided = wins.games - wins.decided();
    let share = share(undecided, wins.games);
    let evidence = html! {
        "First place was shared in " (whole(undecided)) " of " (counted(wins.games, "game")) "."
    };
    warning(format!("{} of games had no single winner.", percent(share)), evidence)
        .filter(|_| share >= 0.2)
}

fn shunned(tally: &Tally) -> Option<Finding> {
    let mut shunned = Vec::new();
    for (kind, rows) in choices::rows(&tally.choices) {
        for row in rows {
            if row.count.is_shunned() {
                shunned.push((row.count.offered, kind, row.name));
                continue;
            }
            let members = row.members().into_iter().filter(|it| it.count.is_shunned());
            let prefix = if row.is_type { format!("{}: ", row.name) } else { String::new() };
            shunned.extend(members.map(|it| (it.count.offered, kind, prefix.clone() + &it.name)));
        }
    }
    shunned.sort_by_key(|(offered, ..)| Reverse(*offered));
    let evidence = html! {
        @for (place, (offered, kind, name)) in shunned.iter().take(MAX_CHOICES_NAMED).enumerate() {
            @if place > 0 { "; " }
            code { (name) } " at " code { (kind) } ", offered " (counted(*offered, "time"))
        }
        @if shunned.len() > MAX_CHOICES_NAMED {
            "; and " (shunned.len() - MAX_CHOICES_NAMED) " more"
        }
        "."
    };
    let headline = format!(
        "These bots never took {} that came up often:",
        counted(shunned.len() as u64, "choice")
    );
    warning(headline, evidence).filter(|_| !shunned.is_empty())
}

fn bots(report: &Report) -> Option<Finding> {
    let ahead = rates::of_bots(report).into_iter().filter(Rate::is_ahead);
    let best = ahead.max_by(|a, b| (a.rate / a.fair).total_cmp(&(b.rate / b.fair)))?;
    remark(
        format!("{} wins more than its share.", best.name),
        html! { "It won " (against_fair(&best)) "." },
    )
}

/// Which bot it speaks of depends on their numbers of games, and never on their results.
fn skill(report: &Report) -> Option<Finding> {
    let Skill::Measured(all) = &report.skill else { return None };
    let measured = all.iter().max_by_key(|it| it.wins.games.min(ENOUGH_GAMES))?;
    let (rate, games) = (rates::of_search(measured)?, measured.wins.games);
    let evidence = html! {
        code { (measured.bot) } " won " (whole(rate.wins)) " of " (counted(games, "game"))
        " against " code { "random" } ", where " (percent(rate.fair)) " would be fair."
    };
    match (rate.is_ahead(), rate.is_behind()) {
        (true, _) => remark("Looking ahead pays.", evidence),
        (_, true) => warning("Looking ahead does worse than chance.", evidence),
        _ if games < GAMES_TO_DOUBT_SKILL => {
            remark("There are too few games to judge skill.", evidence)
        }
        _ => remark("Looking ahead is not shown to pay.", evidence),
    }
}

fn length(tally: &Tally) -> Option<Finding> {
    let (length, (least, most)) = (&tally.length, tally.length.extremes());
    let moves = counted(length.percentile(50) as u64, "move");
    if tally.wins.games < ENOUGH_GAMES {
        return None;
    }
    if least == most {
        return remark(format!("Every game took {moves}."), html! {});
    }
    let evidence = html! {
        "Eight in ten took " (exact(length.percentile(10))) " to " (exact(length.percentile(90)))
        ", and the longest " (exact(most)) "."
    };
    remark(format!("A typical game takes {moves}."), evidence)
}
