//! Who plays whom in a quick match.

use rondel_store::{Millis, Ticket};

/// Ratings this far apart are matched at once.
const FIRST_GAP: i64 = 150;
/// What the wait has added to that by the time when any rating will do.
const WIDENING: i64 = 800;

/// How far apart ratings may be.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub now: Millis,
    /// The wait after which any rating will do.
    pub any_rating: Millis,
}

impl Reach {
    fn is_overdue(self, since: Millis) -> bool {
        self.now - since >= self.any_rating
    }

    /// Whether somebody who has waited `since` then takes a gap of that size.
    fn spans(self, gap: i64, since: Millis) -> bool {
        let waited = (self.now - since).max(0);
        self.is_overdue(since) || gap <= FIRST_GAP + WIDENING * waited / self.any_rating.max(1)
    }
}

/// `first`, and then others who suit everyone before them: those who are overdue by the length of
/// their wait, so that nobody is passed over for ever, and then the nearest in rating. The longest
/// wait in a party decides how far apart it may be.
pub(super) fn gather<'a>(
    first: &'a Ticket,
    waiting: &'a [Ticket],
    reach: Reach,
) -> Vec<&'a Ticket> {
    let gap = |one: &Ticket, other: &Ticket| i64::from(one.rating.abs_diff(other.rating));
    let minds = |one: &Ticket, other: &Ticket| {
        one.player.id == other.player.id
            || (one.people_only && other.player.bot)
            || (one.queue.rated && one.player.account == other.player.account)
    };
    let mut candidates = Vec::from_iter(waiting);
    candidates.sort_by_key(|it| ((!reach.is_overdue(it.since)).then(|| gap(first, it)), it.since));
    let mut party = vec![first];
    for next in candidates {
        let since = party.iter().map(|it| it.since).fold(next.since, Millis::min);
        let suits = |each: &&Ticket| {
            !minds(each, next) && !minds(next, each) && reach.spans(gap(each, next), since)
        };
        if party.len() < usize::from(first.queue.seats) && party.iter().all(suits) {
            party.push(next);
        }
    }
    party
}

#[cfg(test)]
mod tests {
    use rondel_store::{Player, Queue, TicketState};
    use uuid::Uuid;

    use super::*;

    /// The ratings in the party of the first of these, each a rating and a wait in milliseconds.
    fn party(seats: u8, queue: &[(i32, Millis)]) -> Vec<i32> {
        let ticket = |&(rating, waited): &(i32, Millis)| {
            let id = Uuid::new_v4();
            Ticket {
                player: Player { id, name: String::new(), bot: false, account: Some(id) },
                sha256: [0; 32],
                queue: Queue { game: String::new(), seats, rated: true },
                people_only: false,
                rating,
                since: -waited,
                polled_at: 0,
                state: TicketState::Open,
            }
        };
        let tickets = Vec::from_iter(queue.iter().map(ticket));
        let party = gather(&tickets[0], &tickets, Reach { now: 0, any_rating: 8000 });
        party.iter().map(|it| it.rating).collect()
    }

    #[test]
    fn the_nearest_rating_goes_first_and_then_the_longest_wait() {
        assert_eq!(party(2, &[(1500, 0), (1800, 7000), (1450, 100), (1600, 900)]), [1500, 1450]);
        assert_eq!(party(2, &[(1500, 0), (1450, 100), (1550, 900)]), [1500, 1550]);
    }

    #[test]
    fn the_gap_widens_with_the_longer_wait_until_any_will_do() {
        for (waited, widest) in [(0, 150), (1000, 250), (4000, 550), (7990, 949)] {
            for (own, other) in [(waited, 0), (0, waited)] {
                assert_eq!(party(2, &[(1000, own), (1000 + widest, other)]).len(), 2);
                assert_eq!(party(2, &[(1000, own), (999 - widest, other)]).len(), 1);
            }
        }
        assert_eq!(party(2, &[(100, 0), (9000, 8000)]), [100, 9000]);
    }

    #[test]
    fn somebody_who_is_overdue_is_not_passed_over() {
        assert_eq!(party(2, &[(1500, 0), (1500, 10), (2900, 8000), (400, 9000)]), [1500, 400]);
    }

    #[test]
    fn all_at_a_larger_table_are_near_each_other() {
        assert_eq!(party(3, &[(1500, 0), (1400, 0), (1610, 0), (1380, 0)]), [1500, 1400, 1380]);
        assert_eq!(party(3, &[(1500, 0), (1400, 1000), (1610, 0)]), [1500, 1400, 1610]);
    }

    #[test]
    fn a_ticket_from_a_node_whose_clock_is_ahead_has_not_waited() {
        assert_eq!(party(2, &[(1500, -900), (1650, -900)]), [1500, 1650]);
    }
}
