//! The better half of each table goes on, until one table is left.

use std::cmp::Reverse;

use crate::history::History;
use crate::{Place, Plan, Table, seating};

/// How many more games a knockout's pairing gets while it is level. Then the better seed goes on.
pub const DECIDING_GAMES: u32 = 2;

/// The games of one pairing, or a bye.
struct Pairing<'a> {
    games: &'a [&'a Table],
    /// Best first, and by seed where they are level.
    members: Vec<(Merit, usize)>,
    /// How many of them go on.
    quota: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// False if it forfeited every game.
    has_played: bool,
    score: u64,
    /// Each deciding game counts only among those who are level before it.
    deciders: Vec<u64>,
    is_active: bool,
}

/// How far an entrant has come.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    /// The last round for which it qualified.
    pub reached: u32,
    /// How many were ahead of it at its last table.
    pub behind: usize,
    pub out_in: Option<u32>,
}

impl<'a> Pairing<'a> {
    fn new(history: &History, games: &'a [&'a Table], quota: usize) -> Self {
        let merit = |who: usize| {
            let is_active = history.entrants[who].active;
            let mut merit = Merit { has_played: false, score: 0, deciders: Vec::new(), is_active };
            for game in games {
                let seat = game.seats.iter().position(|other| *other == who);
                let score = seat.map_or(0, |seat| game.score(seat));
                if game.game > history.plan.games {
                    merit.deciders.push(score);
                } else {
                    merit.score += score;
                    merit.has_played |= seat.and_then(|it| game.place(it)) != Some(Place::Forfeit);
                }
            }
            merit
        };
        let mut members: Vec<_> = games[0].seats.iter().map(|who| (merit(*who), *who)).collect();
        members.sort_by(|a, b| (&b.0, a.1).cmp(&(&a.0, b.1)));
        Self { games, quota: quota.min(members.len() - 1).max(1), members }
    }

    /// One more game, if the last who would go on is level with the first who would not. It is for
    /// those who are level, and the best of the others if the game needs more.
    fn decider(&self, history: &History) -> Option<Table> {
        let (last_in, first_out) = (&self.members[self.quota - 1], self.members.get(self.quota)?);
        let latest = self.games.last()?;
        let active = self.members.iter().filter(|(merit, _)| merit.is_active);
        let level = active.clone().filter(|(merit, _)| *merit == last_in.0);
        let others = active.filter(|(merit, _)| *merit != last_in.0);
        let size = level.clone().count().max(history.plan.least_seats);
        let group: Vec<_> = level.chain(others).take(size).map(|(_, who)| *who).collect();
        let is_due = last_in.0 == first_out.0
            && (last_in.0.has_played && last_in.0.is_active)
            && latest.game < history.plan.games + DECIDING_GAMES
            && group.len() >= history.plan.least_seats;
        is_due.then(|| Table {
            round: latest.round,
            number: latest.number,
            game: latest.game + 1,
            seats: seating::seat(history, &group, 0),
            places: None,
        })
    }

    fn is_settled(&self, history: &History) -> bool {
        self.games.iter().all(|game| game.places.is_some()) && self.decider(history).is_none()
    }

    /// The one who goes on from that place, if anybody does.
    fn qualifier(&self, place: usize) -> Option<usize> {
        let (merit, who) = self.members[..self.quota].get(place)?;
        (merit.has_played && merit.is_active).then_some(*who)
    }
}

/// The pairings of one round, from its tables.
fn pairings<'a>(history: &History, round: &'a [&'a Table]) -> Vec<Pairing<'a>> {
    let pairings = round.chunk_by(|a, b| a.number == b.number);
    let sizes: Vec<_> = pairings.clone().map(|games| games[0].seats.len()).collect();
    let quota = quota(&history.plan, &sizes);
    pairings.map(|games| Pairing::new(history, games, quota)).collect()
}

fn latest_pairings<'a>(history: &'a History) -> Vec<Pairing<'a>> {
    let from = history.tables.partition_point(|table| table.round < history.round);
    pairings(history, &history.tables[from..])
}

/// How many go on from each table of a round: half, or more if the next round would be short of a
/// table. A size of 1 is a bye.
fn quota(plan: &Plan, sizes: &[usize]) -> usize {
    let [_, _, ..] = sizes else { return 1 };
    let largest = sizes.iter().copied().fold(2, usize::max);
    let is_enough = |quota: &usize| survivors(sizes, *quota) >= plan.least_seats;
    (largest / 2..largest).find(is_enough).unwrap_or(largest - 1)
}

fn survivors(sizes: &[usize], quota: usize) -> usize {
    sizes.iter().map(|size| quota.min(size - 1).max(1)).sum()
}

/// A round for those entrants, who are given best first. The first of them get the byes, and the
/// rest are dealt to the tables back and forth, so that the best meet last.
fn draw(plan: &Plan, field: &[usize]) -> Vec<Vec<usize>> {
    let sizes = match plan.table_size {
        // All byes are in this round, which leaves a power of two.
        2 => vec![2; field.len() - field.len().next_power_of_two() / 2],
        _ => plan.table_sizes(field.len()),
    };
    let (byes, seated) = field.split_at(field.len() - sizes.iter().sum::<usize>());
    let mut groups = vec![Vec::new(); sizes.len()];
    for (pass, hand) in seated.chunks(sizes.len()).enumerate() {
        for (at, who) in hand.iter().enumerate() {
            groups[if pass % 2 == 0 { at } else { sizes.len() - 1 - at }].push(*who);
        }
    }
    byes.iter().map(|who| vec![*who]).chain(groups).collect()
}

/// Who is in the next round: the winners in the order of their tables, then the seconds, and so on.
fn field(history: &History, latest: &[Pairing]) -> Vec<usize> {
    if history.round == 0 {
        return history.available();
    }
    let at = |place| latest.iter().filter_map(move |pairing| pairing.qualifier(place));
    (0..history.plan.table_size).flat_map(at).collect()
}

pub(crate) fn next(history: &History) -> Option<Vec<Table>> {
    let latest = latest_pairings(history);
    let deciders: Vec<_> = latest.iter().filter_map(|pairing| pairing.decider(history)).collect();
    if !deciders.is_empty() {
        return Some(deciders);
    }
    let field = field(history, &latest);
    let can_play = field.len() >= history.plan.least_seats;
    can_play.then(|| seating::seat_round(history, &draw(&history.plan, &field)))
}

pub(crate) fn rounds_to_come(history: &History) -> u32 {
    let (mut left, mut rounds) = (field(history, &latest_pairings(history)).len(), 0);
    while left >= history.plan.least_seats {
        let groups = draw(&history.plan, &vec![0; left]);
        let sizes: Vec<_> = groups.iter().map(Vec::len).collect();
        left = survivors(&sizes, quota(&history.plan, &sizes));
        rounds += 1;
    }
    rounds
}

/// By entrant.
pub(crate) fn progress(history: &History) -> Vec<Progress> {
    let mut all = vec![Progress::default(); history.entrants.len()];
    for tables in history.tables.chunk_by(|a, b| a.round == b.round) {
        let round = tables[0].round;
        let is_latest = round == history.round;
        for pairing in pairings(history, tables) {
            let is_open = is_latest && !pairing.is_settled(history);
            for (place, (merit, who)) in pairing.members.iter().enumerate() {
                let behind = if merit.has_played { place } else { history.plan.table_size };
                // One who went on from an earlier round is written again by the next.
                all[*who] = if is_open {
                    Progress { reached: round, behind: 0, out_in: None }
                } else if is_latest && pairing.qualifier(place).is_some() {
                    Progress { reached: round + 1, behind, out_in: None }
                } else {
                    Progress { reached: round, behind, out_in: Some(round) }
                };
            }
        }
    }
    all
}

impl Progress {
    /// The greater is the better.
    pub(crate) fn merit(&self) -> (u32, Reverse<usize>) {
        (self.reached, Reverse(self.behind))
    }
}
