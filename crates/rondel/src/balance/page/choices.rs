//! The section on choices.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::format::{percent, share, whole};
use super::{charts, section};
use crate::balance::Report;
use crate::balance::choices::{Choices, Count, FamilyCounts, MAX_FAMILIES, MAX_VARIANTS};
use crate::balance::labels::Family;

/// Up to this many words or numbers get a row each. More share one, which unfolds.
const MAX_ROWS_OF_A_FAMILY: usize = 16;
const MAX_UNFOLDED: usize = 60;

pub(super) struct Row<'a> {
    pub name: String,
    pub count: Count,
    /// If the row stands for several commands.
    family: Option<&'a FamilyCounts>,
    /// Whether `name` is a `type`, which the names of its members leave out.
    pub is_type: bool,
}

impl Row<'_> {
    /// The commands that it stands for.
    pub(super) fn members(&self) -> Vec<Row<'static>> {
        self.family.map(variant_rows).unwrap_or_default()
    }
}

fn variant_rows(family: &FamilyCounts) -> Vec<Row<'static>> {
    let row = |(name, count): (&String, &Count)| Row {
        name: name.clone(),
        count: *count,
        family: None,
        is_type: false,
    };
    let mut rows = Vec::from_iter(family.variants.iter().map(row));
    sort(&mut rows);
    rows
}

/// Those never taken come first. Then numbers go by size, and the rest from the least favoured.
fn sort(rows: &mut [Row]) {
    rows.sort_by_cached_key(|Row { name, count, .. }| {
        let favour = (1e9 * share(count.taken, count.offered)) as u64;
        (count.taken > 0, name.parse::<i64>().ok(), favour, Reverse(count.offered))
    });
}

/// Each kind of ask with its rows. Kinds that have a command which was never taken come first.
pub(super) fn rows(choices: &Choices) -> Vec<(&str, Vec<Row<'_>>)> {
    let mut kinds = BTreeMap::<&str, Vec<Row>>::new();
    for ((kind, family), counts) in &choices.kept {
        let rows = kinds.entry(kind).or_default();
        let is_all_listed =
            counts.variants.values().map(|it| it.taken).sum::<u64>() == counts.whole.taken;
        let is_few = is_all_listed && (1..=MAX_ROWS_OF_A_FAMILY).contains(&counts.variants.len());
        let name = match family {
            Family::Type(name) => name.clone(),
            Family::Fields(names) => format!("{{{names}}}"),
            _ if is_few => {
                rows.extend(variant_rows(counts));
                continue;
            }
            Family::Words if counts.variants.len() > MAX_ROWS_OF_A_FAMILY => {
                let examples = counts.variants.keys().take(2).map(|it| format!("{it}, "));
                String::from_iter(examples) + "…"
            }
            Family::Words => "any word".to_owned(),
            Family::Numbers => "any number".to_owned(),
            Family::Lists => "any list".to_owned(),
        };
        let has_several = counts.has_too_many || counts.variants.len() > 1;
        let is_type = matches!(family, Family::Type(_));
        rows.push(Row {
            name,
            count: counts.whole,
            family: has_several.then_some(counts),
            is_type,
        });
    }
    kinds.values_mut().for_each(|rows| sort(rows));
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort_by_cached_key(|(_, rows)| {
        let taken = rows.iter().map(|row| row.count.taken);
        (taken.clone().all(|taken| taken > 0), Reverse(taken.sum::<u64>()))
    });
    kinds
}

pub(super) fn by_kind(report: &Report) -> Markup {
    let (choices, entrants) = (&report.tally.choices, &report.contest.entrants);
    let content = html! {
        p.note {
            "For each kind of ask, how often a command was on offer and how often it was then"
            " taken."
            @if entrants.iter().any(|it| it.name == "random") {
                " " code { "random" }
                " takes anything sooner or later, so leave it out to see what a thinking bot shuns."
            }
            @if choices.has_dropped {
                " There are more than " (MAX_FAMILIES)
                " sorts of command, and the rest are left out."
            }
        }
        div.columns {
            @for (kind, rows) in rows(choices) { div { (table(html! { h3 { (kind) } }, &rows)) } }
        }
    };
    section("Choices", content)
}

fn table(heading: Markup, rows: &[Row]) -> Markup {
    html! {
        table.rows.choices {
            thead {
                tr { th { (heading) } td.plot {} th { "Rate" } th { "Taken" } th { "Offered" } }
            }
            @for row in rows {
                @let Count { offered, taken, .. } = row.count;
                tr.never[taken == 0] {
                    th scope="row" { (row.name) }
                    td.plot { (charts::meter(share(taken, offered))) }
                    td {
                        b { @if taken == 0 { "never" } @else { (percent(share(taken, offered))) } }
                    }
                    td { (whole(taken)) }
                    td { (whole(offered)) }
                }
                @if let Some(family) = row.family {
                    tr.members { td colspan="5" {
                        @if family.has_too_many {
                            "Over " (MAX_VARIANTS) " different, counted as one"
                        }
                        @else { (members(&row.members())) }
                    } }
                }
            }
        }
    }
}

fn members(members: &[Row]) -> Markup {
    let never = members.iter().filter(|it| it.count.taken == 0).count();
    let shown = &members[..members.len().min(MAX_UNFOLDED)];
    let heading = html! { @if shown.len() < members.len() { "The first " (shown.len()) } };
    html! {
        details {
            summary {
                (members.len()) " different, "
                @if never == 0 { "all taken" }
                @else if never == members.len() { "none taken" }
                @else if members.iter().any(|it| it.count.is_shunned()) {
                    span.flag { (never) " never taken" }
                }
                @else { (never) " rare and never taken" }
            }
            (table(heading, shown))
        }
    }
}
