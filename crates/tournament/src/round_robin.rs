//! Rounds go on until every two entrants who are still in have met.

use std::cmp::Reverse;

use integer_blossom::max_weight_matching;

use crate::history::History;
use crate::{Table, grouping, seating};

/// Those who may play, and how many of the others each has yet to meet.
struct Field {
    members: Vec<usize>,
    /// By entrant.
    to_meet: Vec<usize>,
}

impl Field {
    /// `None` if there is nothing left to play.
    fn of(history: &History) -> Option<Self> {
        let (members, mut to_meet) = (history.available(), vec![0; history.entrants.len()]);
        for who in &members {
            let met = history.pasts[*who].opponents.chunk_by(|a, b| a == b);
            let met = met.filter(|same| members.binary_search(&same[0]).is_ok()).count();
            to_meet[*who] = members.len() - 1 - met;
        }
        let can_play = members.len() >= history.plan.least_seats;
        (can_play && to_meet.iter().any(|count| *count > 0)).then_some(Self { members, to_meet })
    }
}

pub(crate) fn rounds_to_come(history: &History) -> u32 {
    let Some(Field { members, to_meet }) = Field::of(history) else { return 0 };
    let sizes = history.plan.table_sizes(members.len());
    let in_a_round: usize = sizes.iter().map(|size| size * (size - 1)).sum();
    let for_all = to_meet.iter().sum::<usize>().div_ceil(in_a_round);
    to_meet.iter().map(|count| count.div_ceil(sizes[0] - 1)).fold(for_all, usize::max) as u32
}

pub(crate) fn next(history: &History) -> Option<Vec<Table>> {
    let field = Field::of(history)?;
    Some(match history.plan.table_size {
        2 => seating::lay_round(history, pair(history, &field)),
        _ => seating::seat_round(history, &group(history, &field)),
    })
}

/// The starters follow the circle method. Whoever that leaves free, such as a late entrant or the
/// opponent of one who has gone, is matched with somebody whom it has yet to meet.
fn pair(history: &History, field: &Field) -> Vec<Vec<usize>> {
    let starters = history.starters();
    let mut is_free = vec![false; history.entrants.len()];
    field.members.iter().for_each(|who| is_free[*who] = true);
    let mut pairs = Vec::new();
    for (here, there) in circle(starters.len(), history.round as usize) {
        let (one, other) = (starters[here], starters[there]);
        if is_free[one] && is_free[other] && history.meetings(one, other) == 0 {
            (is_free[one], is_free[other]) = (false, false);
            pairs.push([one, other]);
        }
    }

    let free: Vec<_> = field.members.iter().copied().filter(|who| is_free[*who]).collect();
    let weight = |one: usize, other: usize| match history.meetings(one, other) {
        // As many tables as can be, and first for those who have the most left to play.
        0 => (1 << 32) + (field.to_meet[one] + field.to_meet[other]) as i64,
        _ => 0,
    };
    let rows = free.iter().flat_map(|one| free.iter().map(|other| weight(*one, *other)));
    let mut byes = Vec::new();
    let mates = max_weight_matching(&rows.collect::<Vec<_>>(), free.len());
    for (here, mate) in mates.into_iter().enumerate() {
        match mate {
            Some(there) if here < there => pairs.push([free[here], free[there]]),
            Some(_) => {}
            None => byes.push(vec![free[here]]),
        }
    }

    // By this rule everyone goes first against half of the others, as nearly as can be.
    let place = |who: usize| starters.binary_search(&who).unwrap_or(who);
    let seated = pairs.into_iter().map(|[one, other]| {
        let goes_first = (one < other) == ((place(one) + place(other)) % 2 == 1);
        if goes_first { vec![one, other] } else { vec![other, one] }
    });
    seated.chain(byes).collect()
}

/// The pairs of one round, counted from 0, of the circle method. There are none after the last.
fn circle(count: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    // With an even count, the last entrant stands outside the ring and meets the odd one out.
    let ring = if count.is_multiple_of(2) { count.saturating_sub(1) } else { count };
    (0..ring).filter(move |_| round < ring).filter_map(move |here| {
        let there = (round + ring - here) % ring;
        let there = if there == here { ring } else { there };
        (here < there && there < count).then_some((here, there))
    })
}

/// Everyone plays in every round, byes apart, at tables that bring as many strangers together as
/// can be found. Each round has at least one new meeting, so the rounds end.
fn group(history: &History, field: &Field) -> Vec<Vec<usize>> {
    let sizes = history.plan.table_sizes(field.members.len());
    let seats: usize = sizes.iter().sum();
    let are_strangers = |one: usize, other| one != other && history.meetings(one, other) == 0;
    let cost = |one: usize, other: usize| match history.meetings(one, other) {
        0 => -(1 << 32) - (field.to_meet[one] + field.to_meet[other]) as i64,
        meetings => meetings,
    };

    // Byes go to the end of the queue. Two strangers go to its head: those least due for a bye.
    let mut queue = field.members.clone();
    queue.sort_by_key(|who| Reverse((history.pasts[*who].byes, field.to_meet[*who])));
    let mut places = (1..queue.len()).flat_map(|later| (0..later).map(move |at| (at, later)));
    let strangers = places.find(|(at, later)| are_strangers(queue[*at], queue[*later]));
    let (at, later) = strangers.expect("somebody has somebody to meet");
    queue[..=at].rotate_right(1);
    queue[1..=later].rotate_right(1);
    let byes = queue.split_off(seats);

    let mut groups = Vec::new();
    for size in sizes {
        let mut group = vec![queue.remove(0)];
        while group.len() < size {
            let added = |at: &usize| group.iter().map(|who| cost(*who, queue[*at])).sum::<i64>();
            let best = (0..queue.len()).min_by_key(added).expect("the sizes add up to the queue");
            group.push(queue.remove(best));
        }
        groups.push(group);
    }
    grouping::improve(&mut groups, usize::MAX, cost);
    groups.extend(byes.into_iter().map(|who| vec![who]));
    groups
}
