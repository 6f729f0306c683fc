//! Entrants with like scores meet, and if it can be helped nobody meets anybody twice.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use crate::history::History;
use crate::table::POINT;
use crate::{Table, grouping, seating};

/// The matching takes cubic time, so it is run on this many neighbours in the standings at once.
const BLOCK: usize = 32;
/// How many tables away an entrant may be moved, at larger tables, for each round so far.
const REACH: usize = 2;

// What a pairing costs. One place apart in the preferred order costs 1.
const REMATCH: i64 = 1 << 48;
const THIRD_TIME_IN_A_SEAT: i64 = 1 << 36;
const SCORE_GAP: i64 = 1 << 14;
const SAME_SEAT_DUE: i64 = 1 << 7;

pub(crate) fn rounds_to_come(history: &History, rounds: Option<u32>) -> u32 {
    if history.available().len() < history.plan.least_seats {
        return 0;
    }
    let enough = || history.starters().len().next_power_of_two().ilog2();
    rounds.unwrap_or_else(enough).max(1).saturating_sub(history.round)
}

pub(crate) fn next(history: &History, rounds: Option<u32>) -> Option<Vec<Table>> {
    if rounds_to_come(history, rounds) == 0 {
        return None;
    }
    let mut order = history.available();
    let sizes = history.plan.table_sizes(order.len());
    // A late entrant came to play, so it is the last of its equals to be given a bye.
    order.sort_by_key(|who| {
        let past = &history.pasts[*who];
        (Reverse(past.byes), !past.opponents.is_empty(), Reverse(past.score), *who)
    });
    let byes = order.split_off(sizes.iter().sum());
    order.sort_by_key(|who| (Reverse(history.pasts[*who].score), *who));

    let order = spread(history, &order, &sizes);
    let mut groups = match history.plan.table_size {
        2 => pair(history, &order),
        _ => group(history, &order, &sizes),
    };
    groups.extend(byes.into_iter().map(|who| vec![who]));
    Some(seating::seat_round(history, &groups))
}

/// The preferred tables, one after another. Tables whose entrants all have one score are dealt
/// like cards, so that with two seats the top half of the seeds meets the bottom half.
fn spread(history: &History, order: &[usize], sizes: &[usize]) -> Vec<usize> {
    let score = |who: &usize| history.pasts[*who].score;
    let mut spread = Vec::with_capacity(order.len());
    for run in cut(order, sizes).chunk_by(|a, b| a.first().map(score) == b.last().map(score)) {
        let members = run.concat();
        // The larger tables come first, as they do in a deal.
        (0..run.len()).for_each(|at| spread.extend(members.iter().skip(at).step_by(run.len())));
    }
    spread
}

fn cut(order: &[usize], sizes: &[usize]) -> Vec<Vec<usize>> {
    let mut order = order.iter().copied();
    sizes.iter().map(|size| order.by_ref().take(*size).collect()).collect()
}

/// Pairs block by block. A block that cannot do without a rematch is doubled until it can, or until
/// it is the whole field.
fn pair(history: &History, order: &[usize]) -> Vec<Vec<usize>> {
    let (mut pairs, mut starts) = (Vec::new(), Vec::new());
    while 2 * pairs.len() < order.len() {
        let mut from = 2 * pairs.len();
        let mut to = order.len().min(from + BLOCK);
        loop {
            let block = pair_block(history, &order[from..to]);
            let has_rematch = block.iter().any(|pair| history.meetings(pair[0], pair[1]) > 0);
            if !has_rematch || to - from == order.len() {
                pairs.truncate(from / 2);
                pairs.extend(block);
                starts.push(from);
                break;
            }
            let wanted = 2 * (to - from);
            to = order.len().min(from + wanted);
            while let Some(start) = starts.pop_if(|_| to - from < wanted) {
                from = start;
            }
        }
    }
    pairs
}

fn pair_block(history: &History, block: &[usize]) -> Vec<Vec<usize>> {
    let lead = |who: usize| {
        let seats = &history.pasts[who].seats;
        i64::from(seats[0]) - i64::from(seats[1])
    };
    let mut costs = vec![0; block.len() * block.len()];
    for (here, one) in block.iter().enumerate() {
        for (there, other) in block.iter().enumerate().skip(here + 1) {
            let seats = match (lead(*one), lead(*other)) {
                (2.., 2..) | (..=-2, ..=-2) => THIRD_TIME_IN_A_SEAT,
                (one, other) if one * other > 0 => SAME_SEAT_DUE,
                _ => 0,
            };
            costs[here * block.len() + there] =
                meeting_cost(history, *one, *other) + seats + (there - here) as i64;
        }
    }
    let mates = min_weight_perfect_matching(&costs, block.len());
    let firsts = mates.into_iter().enumerate().filter(|(here, there)| here < there);
    firsts.map(|(here, there)| vec![block[here], block[there]]).collect()
}

fn group(history: &History, order: &[usize], sizes: &[usize]) -> Vec<Vec<usize>> {
    let mut groups = cut(order, sizes);
    let reach = REACH * history.round as usize;
    grouping::improve(&mut groups, reach, |one, other| meeting_cost(history, one, other));
    groups
}

/// The gap in score is squared, so that two small gaps are preferred to one large one.
fn meeting_cost(history: &History, one: usize, other: usize) -> i64 {
    let gap = history.pasts[one].score.abs_diff(history.pasts[other].score);
    let twelfths = (gap * 12 / POINT).min(1 << 10) as i64;
    history.meetings(one, other).min(16) * REMATCH + twelfths * twelfths * SCORE_GAP
}
