//! What a count of wins does and does not show.
//!
//! Internal.

/// The 95% Wilson score interval of a win rate.
pub fn wilson(wins: u32, games: u32) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let (wins, games) = (f64::from(wins), f64::from(games));
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let share = |count: f64| (count / (games + Z * Z)).clamp(0.0, 1.0);
    (share(centre - spread), share(centre + spread))
}

/// Whether `wins` of `games` is too far from the share `fair` to be chance, for one of `rivals`
/// who share all those games' wins. Among equals, some rival passes at most one time in twenty.
///
/// It is an exact two-sided binomial test, with Bonferroni's correction.
pub fn is_beyond_chance(wins: u32, games: u32, fair: f64, rivals: usize) -> bool {
    if rivals < 2 {
        return false;
    }
    let (mut log_chance, mut at_most, mut at_least) =
        (f64::from(games) * (1.0 - fair).ln(), 0.0, 0.0);
    for count in 0..=games {
        let chance = log_chance.exp();
        at_most += if count <= wins { chance } else { 0.0 };
        at_least += if count >= wins { chance } else { 0.0 };
        log_chance +=
            (f64::from(games - count) / (f64::from(count) + 1.0) * fair / (1.0 - fair)).ln();
    }
    // Of two rivals, each one's result is the other's.
    let comparisons = if rivals == 2 { 1.0 } else { rivals as f64 };
    2.0 * f64::min(at_most, at_least) * comparisons < 0.05
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons_at_the_ends_too() {
        for (wins, games, expected) in [
            (50, 100, "0.4038 0.5962"),
            (81, 263, "0.2553 0.3662"),
            (0, 20, "0.0000 0.1611"),
            (20, 20, "0.8389 1.0000"),
        ] {
            let (low, high) = wilson(wins, games);
            assert_eq!(format!("{low:.4} {high:.4}"), expected);
        }
    }

    #[test]
    fn more_rivals_need_a_wider_lead() {
        let of_two = |wins, games| is_beyond_chance(wins, games, 0.5, 2);
        assert_eq!([39, 40, 60, 61].map(|wins| of_two(wins, 100)), [true, false, false, true]);
        assert_eq!([0, 5, 6].map(|games| of_two(games, games)), [false, false, true]);
        assert_eq!([2, 4].map(|rivals| is_beyond_chance(280, 1000, 0.25, rivals)), [true, false]);
    }
}
