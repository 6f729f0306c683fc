//! Who sits where at a table, and the tables of a round.

use integer_blossom::max_weight_matching;

use crate::history::History;
use crate::{Place, Table};

/// The next round, with each group given the seats that its members have had least.
pub(crate) fn seat_round(history: &History, groups: &[Vec<usize>]) -> Vec<Table> {
    let seated = groups.iter().enumerate().map(|(at, group)| seat(history, group, at));
    lay_round(history, seated)
}

/// The next round, from the seats of each pairing's first game. A group of one is a bye.
pub(crate) fn lay_round(
    history: &History,
    groups: impl IntoIterator<Item = Vec<usize>>,
) -> Vec<Table> {
    let (round, mut tables) = (history.round + 1, Vec::new());
    for (number, mut seats) in (1..).zip(groups) {
        if seats.len() == 1 {
            let places = Some(vec![Place::Rank(1)]);
            tables.push(Table { round, number, game: 1, seats, places });
            continue;
        }
        for game in 1..=history.plan.games {
            tables.push(Table { round, number, game, seats: seats.clone(), places: None });
            seats.rotate_right(1);
        }
    }
    tables
}

/// Each takes a seat that it has had seldom, and then one that it did not have last. Failing a
/// reason, the group's order is turned by `turn`, so that the best seeds do not all go first.
pub(crate) fn seat(history: &History, group: &[usize], turn: usize) -> Vec<usize> {
    let size = group.len();
    // Each reason outweighs the lesser ones of the whole table.
    let step = size as i64 + 1;
    let cost = |member: usize, seat: usize| {
        let past = &history.pasts[group[member]];
        let had = past.seats.get(seat).copied().unwrap_or(0);
        let again = i64::from(past.last_seat == Some(seat));
        (i64::from(had) * step + again) * step + i64::from((member + turn) % size != seat)
    };
    // Members are the vertices below `size`, and seats those from there on.
    let mut weights = vec![0; 4 * size * size];
    for member in 0..size {
        for seat in 0..size {
            weights[member * 2 * size + size + seat] = (1 << 50) - cost(member, seat);
        }
    }
    let mates = max_weight_matching::<i64>(&weights, 2 * size);
    let members = mates[size..].iter().map(|mate| mate.expect("any member may take any seat"));
    members.map(|member| group[member]).collect()
}
