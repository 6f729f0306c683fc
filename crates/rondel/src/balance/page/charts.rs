//! The charts. Their SVG is placed in percentages, so it fits any width with text of one size.

use maud::{Markup, html};

use super::format::{counted, exact, percent, rounded, share, whole};
use super::rates::Rate;
use crate::balance::distribution::{Bin, Distribution, Histogram};

/// The height of a histogram's tallest bar, and the room above it, in pixels.
const TALLEST: f64 = 112.0;
const HEADROOM: f64 = 20.0;
const FLOOR: f64 = HEADROOM + TALLEST;

fn at(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

/// A bar that fills that share of its track.
pub(super) fn meter(share: f64) -> Markup {
    html! {
        svg.meter aria-hidden="true" {
            rect.track width="100%" height="100%" rx="3" {}
            rect.bar width=(at(share)) height="100%" rx="3" {}
        }
    }
}

/// A bar for each rate, with its interval and its fair share.
pub(super) fn rates(rates: &[Rate]) -> Markup {
    let highest = rates.iter().map(|it| it.interval.1.max(it.fair)).fold(0.0, f64::max);
    let top = ((highest * 10.5).ceil() / 10.0).clamp(0.1, 1.0);
    let is_one_share = rates.iter().all(|it| it.fair == rates[0].fair);
    html! {
        table.rates {
            thead { tr {
                td {}
                td {
                    div.scale aria-hidden="true" {
                        span { "0" } span { (rounded(100.0 * top)) "%" }
                    }
                }
                th { "Win rate" }
                th { "Wins" }
            } }
            @for rate in rates {
                @let (low, high) = (at(rate.interval.0 / top), at(rate.interval.1 / top));
                @let fair = at(rate.fair / top);
                tr {
                    th scope="row" {
                        (rate.name)
                        @if rate.is_ahead() { small.flag { "▲ ahead" } }
                        @if rate.is_behind() { small.flag { "▼ behind" } }
                    }
                    td.plot { svg height="40" aria-hidden="true" {
                        rect.track y="9" width="100%" height="22" rx="3" {}
                        rect.bar.flagged[rate.is_beyond_chance] y="9" width=(at(rate.rate / top))
                            height="22" rx="3" {}
                        line.fair x1=(fair) x2=(fair) y1="0" y2="40" {}
                        line.interval x1=(low) x2=(high) y1="20" y2="20" {}
                        @for end in [&low, &high] {
                            line.interval x1=(end) x2=(end) y1="15" y2="25" {}
                        }
                    } }
                    td {
                        b { (percent(rate.rate)) }
                        small {
                            (format!("{:.1}–{:.1}", 100.0 * rate.interval.0, 100.0 * rate.interval.1))
                        }
                    }
                    td {
                        (whole(rate.wins)) @if !is_one_share {
                            small { "fair " (percent(rate.fair)) }
                        }
                    }
                }
            }
        }
        ul.legend {
            li {
                svg width="8" height="16" aria-hidden="true" {
                    line.fair x1="4" x2="4" y1="0" y2="16" {}
                }
                "Fair share" @if is_one_share { ", " (percent(rates[0].fair)) }
            }
            li {
                svg width="22" height="16" aria-hidden="true" {
                    path.interval d="M1 3v10M1 8h20M21 3v10" {}
                }
                "95% interval"
            }
        }
    }
}

/// The chief figures, and a histogram that counts `noun`s.
pub(super) fn distribution(values: &Distribution, noun: &str) -> Markup {
    let (least, most) = values.extremes();
    let figures = [
        ("Least", exact(least)),
        ("Median", exact(values.percentile(50))),
        ("Mean", rounded(values.mean.get().unwrap_or_default())),
        ("Most", exact(most)),
    ];
    html! {
        dl.figures { @for (name, figure) in figures { div { dt { (name) } dd { (figure) } } } }
        @if least < most { (histogram(&values.histogram(), noun)) }
    }
}

fn histogram(histogram: &Histogram, noun: &str) -> Markup {
    let Histogram { bins, width, is_of_integers } = histogram;
    let (all, tallest) =
        bins.iter().fold((0, 0), |(all, top), it| (all + it.count, it.count.max(top)));
    let (step, is_one_each) = (1.0 / bins.len() as f64, *is_of_integers && *width == 1.0);
    let range = |bin: &Bin| match is_of_integers {
        _ if is_one_each => exact(bin.from),
        true => format!("{} to {}", exact(bin.from), exact(bin.from + width - 1.0)),
        false => format!("{} to under {}", exact(bin.from), exact(bin.from + width)),
    };
    let longest = bins.iter().map(|bin| exact(bin.from).chars().count()).max().unwrap_or(1);
    let room = (36 / (longest + 2)).max(2);
    // Labels fall on round numbers, so the gap between them depends on the width's first digit.
    let gaps: &[usize] =
        if exact(*width).contains('5') { &[1, 2, 4, 10, 20] } else { &[1, 2, 5, 10, 20] };
    let gap = gaps.iter().copied().find(|gap| bins.len().div_ceil(*gap) <= room).unwrap_or(20);
    html! {
        svg.histogram height=(FLOOR + 22.0) aria-hidden="true" {
            line.rule x1="0" x2="100%" y1=(HEADROOM) y2=(HEADROOM) {}
            text x="0" y=(HEADROOM - 6.0) { (counted(tallest, noun)) }
            @for (place, bin) in bins.iter().enumerate() {
                @let left = place as f64 * step;
                @let height = (TALLEST * share(bin.count, tallest)).ceil();
                @if bin.count > 0 {
                    rect.bar x=(at(left + 0.06 * step)) width=(at(0.88 * step)) y=(FLOOR - height)
                        height=(height) {
                        title { (range(bin)) ": " (counted(bin.count, noun)) }
                    }
                }
                @if (bin.from / width).round() as i64 % gap as i64 == 0 {
                    @let x = if is_one_each { left + step / 2.0 } else { left };
                    line.axis x1=(at(x)) x2=(at(x)) y1=(FLOOR) y2=(FLOOR + 4.0) {}
                    text x=(at(x)) y=(FLOOR + 18.0)
                        text-anchor=(if x == 0.0 { "start" } else { "middle" }) {
                        (exact(bin.from))
                    }
                }
            }
            line.axis x1="0" x2="100%" y1=(FLOOR) y2=(FLOOR) {}
        }
        details {
            summary { "The chart in numbers" }
            table.rows {
                thead { tr { th { "Value" } th { "Count" } th { "Share" } } }
                @for bin in bins.iter().filter(|bin| bin.count > 0) {
                    tr {
                        th scope="row" { (range(bin)) } td { (whole(bin.count)) } td {
                            (percent(share(bin.count, all)))
                        }
                    }
                }
            }
        }
    }
}
