//! Numbers as people read them.

/// Such as `12,345`.
pub(super) fn whole(count: impl Into<u64>) -> String {
    let mut text = count.into().to_string();
    for place in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(place, ',');
    }
    text
}

/// Such as `1 game` or `2 games`.
pub(super) fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", whole(count), if count == 1 { "" } else { "s" })
}

/// To the thousandth, with no zeros at the end.
pub(super) fn exact(value: f64) -> String {
    to_places(value, 3)
}

/// To three digits or so.
pub(super) fn rounded(value: f64) -> String {
    to_places(value, [100.0, 10.0, 1.0].iter().filter(|it| value.abs() < **it).count())
}

fn to_places(value: f64, places: usize) -> String {
    let text = format!("{:.places$}", value.abs());
    let (units, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let (units, fraction) =
        (units.parse::<u64>().unwrap_or(u64::MAX), fraction.trim_end_matches('0'));
    let sign = if value < 0.0 && (units > 0 || !fraction.is_empty()) { "−" } else { "" };
    format!("{sign}{}{}{fraction}", whole(units), if fraction.is_empty() { "" } else { "." })
}

/// Only none is `0%`, and only all is `100%`.
pub(super) fn percent(share: f64) -> String {
    match 100.0 * share {
        ..1e-9 => "0%".to_owned(),
        ..0.05 => "<0.1%".to_owned(),
        99.999_999_999.. => "100%".to_owned(),
        99.95.. => ">99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}

pub(super) fn share(part: impl Into<u64>, all: impl Into<u64>) -> f64 {
    part.into() as f64 / all.into().max(1) as f64
}

#[test]
fn numbers_are_grouped_and_rounded() {
    assert_eq!([0_u32, 999, 1000, 1_234_567].map(whole), ["0", "999", "1,000", "1,234,567"]);
    assert_eq!([-1234.56, 12.34, 0.0126, -0.0001].map(rounded), ["−1,235", "12.3", "0.013", "0"]);
    assert_eq!([0.0, 0.0001, 0.5, 0.9999].map(percent), ["0%", "<0.1%", "50.0%", ">99.9%"]);
}
