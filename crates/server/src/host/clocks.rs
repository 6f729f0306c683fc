//! Each seat's time. Nothing here reads a clock: the time is always an argument.

use rondel_engine::Timer;
use rondel_engine::erased::AskHead;
use rondel_protocol::RunningClock;
use rondel_store::Millis;

/// The most downtime that one ask is given back, unless that would leave it less than `LEAST_LEFT`.
/// Otherwise a clock of days would never run out on a server that is restarted every week.
const MOST_REFUNDED: Millis = 24 * LEAST_LEFT;
const LEAST_LEFT: Millis = 60 * 60 * 1000;

pub(super) struct Clocks {
    /// The time for each ask; `None` is untimed.
    per_ask: Option<Millis>,
    seats: Vec<SeatClock>,
    /// The rules' own timer, and when it started.
    timer: Option<(Timer, Millis)>,
}

#[derive(Clone, Copy)]
struct SeatClock {
    bank: Millis,
    /// What is left for the seat's latest ask, as of `since`.
    allowance: Millis,
    /// The id of the ask that the match waits for, if any.
    ask: Option<u32>,
    since: Millis,
    /// What `since` would be with no downtime.
    opened: Millis,
}

impl Clocks {
    pub(super) fn new(seats: usize, ask_seconds: Option<u32>, bank_seconds: u32) -> Self {
        let seat =
            SeatClock { bank: millis(bank_seconds), allowance: 0, ask: None, since: 0, opened: 0 };
        Self { per_ask: ask_seconds.map(millis), seats: vec![seat; seats], timer: None }
    }

    /// Starts and stops clocks to match the asks that an entry at `now` led to.
    pub(super) fn follow(
        &mut self,
        ask_of: impl Fn(u8) -> Option<AskHead>,
        timer: Option<Timer>,
        now: Millis,
    ) {
        for (seat, clock) in (0..).zip(&mut self.seats) {
            let ask = ask_of(seat).filter(|ask| !ask.optional);
            if let Some(ask) = ask.filter(|ask| clock.ask != Some(ask.id)) {
                (clock.since, clock.opened) = (now, now);
                clock.allowance = match ask.carried_clock {
                    Some(bonus) => clock.allowance + bonus.as_millis() as Millis,
                    None => self.per_ask.unwrap_or(0),
                };
            }
            clock.ask = ask.map(|ask| ask.id);
        }
        let running = self.timer.filter(|(running, _)| Some(*running) == timer);
        self.timer = running.or(timer.map(|timer| (timer, now)));
    }

    /// How long the seat has been waited for.
    pub(super) fn used(&self, seat: u8, now: Millis) -> Millis {
        self.asked_since(seat).map_or(0, |since| (now - since).max(0))
    }

    /// Takes the time of an answer off the ask's allowance, and the rest off the bank.
    pub(super) fn charge(&mut self, seat: u8, used: Millis) {
        if let Some(clock) = self.seats.get_mut(usize::from(seat)) {
            *clock = clock.after(used);
        }
    }

    /// Gives back all the time before `moment`, when nobody could have answered.
    pub(super) fn excuse_until(&mut self, moment: Millis) {
        (0..self.seats.len() as u8).for_each(|seat| self.excuse_seat_until(seat, moment));
        self.excuse_downtime(moment);
    }

    /// Gives back the time before `moment`, of which nobody knows how much the server was down for.
    pub(super) fn excuse_downtime(&mut self, moment: Millis) {
        for clock in &mut self.seats {
            let leaves_least = moment + LEAST_LEFT - clock.allowance - clock.bank;
            let latest = (clock.opened + MOST_REFUNDED).max(leaves_least);
            clock.since = clock.since.max(moment.min(latest));
        }
        self.timer = self.timer.map(|(timer, since)| (timer, since.max(moment)));
    }

    pub(super) fn excuse_seat_until(&mut self, seat: u8, moment: Millis) {
        let clock = &mut self.seats[usize::from(seat)];
        (clock.since, clock.opened) = (clock.since.max(moment), clock.opened.max(moment));
    }

    pub(super) fn asked_since(&self, seat: u8) -> Option<Millis> {
        let clock = self.seats.get(usize::from(seat))?;
        clock.ask.map(|_| clock.since)
    }

    /// When the seat's time and bank are both spent.
    pub(super) fn runs_out(&self, seat: u8) -> Option<Millis> {
        self.running(seat).map(|clock| clock.since + clock.allowance + clock.bank)
    }

    pub(super) fn timer_ends(&self) -> Option<Millis> {
        let length = |timer: Timer| timer.length.as_millis().try_into().unwrap_or(Millis::MAX);
        self.timer.map(|(timer, since)| since.saturating_add(length(timer)))
    }

    pub(super) fn read(&self, seat: u8, now: Millis) -> Option<RunningClock> {
        let left = self.running(seat)?.after(self.used(seat, now));
        Some(RunningClock { seat, remaining_ms: left.allowance as u64, bank_ms: left.bank as u64 })
    }

    fn running(&self, seat: u8) -> Option<&SeatClock> {
        let clock = &self.seats[usize::from(seat)];
        (self.per_ask.is_some() && clock.ask.is_some()).then_some(clock)
    }
}

impl SeatClock {
    fn after(self, used: Millis) -> Self {
        let overdraft = (used - self.allowance).max(0);
        Self {
            allowance: (self.allowance - used).max(0),
            bank: (self.bank - overdraft).max(0),
            ..self
        }
    }
}

fn millis(seconds: u32) -> Millis {
    Millis::from(seconds) * 1000
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// One seat with 30 s an ask and 60 s in the bank, asked at time 0.
    fn asked() -> Clocks {
        let mut clocks = Clocks::new(1, Some(30), 60);
        ask(&mut clocks, 0, None, 0);
        clocks
    }

    fn ask(clocks: &mut Clocks, id: u32, bonus_seconds: Option<u64>, now: Millis) {
        let carried_clock = bonus_seconds.map(Duration::from_secs);
        clocks.follow(|_| Some(AskHead { id, optional: false, carried_clock }), None, now);
    }

    fn answer(clocks: &mut Clocks, now: Millis) {
        clocks.charge(0, clocks.used(0, now));
    }

    fn left(clocks: &Clocks, now: Millis) -> (u64, u64) {
        clocks.read(0, now).map(|clock| (clock.remaining_ms, clock.bank_ms)).unwrap()
    }

    #[test]
    fn a_slow_answer_draws_on_the_bank_for_good() {
        let mut clocks = asked();
        assert_eq!(clocks.runs_out(0), Some(90_000));
        assert_eq!(left(&clocks, 40_000), (0, 50_000));
        answer(&mut clocks, 40_000);
        ask(&mut clocks, 1, None, 40_000);
        assert_eq!(left(&clocks, 41_000), (29_000, 50_000));
    }

    #[test]
    fn an_ask_keeps_its_clock_while_others_act() {
        let mut clocks = asked();
        ask(&mut clocks, 0, None, 20_000);
        assert_eq!(left(&clocks, 20_000), (10_000, 60_000));
    }

    #[test]
    fn a_side_action_adds_only_its_bonus() {
        let mut clocks = asked();
        answer(&mut clocks, 20_000);
        ask(&mut clocks, 1, Some(3), 20_000);
        assert_eq!(left(&clocks, 20_000), (13_000, 60_000));
    }

    #[test]
    fn downtime_is_free_but_earlier_time_is_not() {
        let mut clocks = asked();
        clocks.excuse_downtime(-5_000);
        assert_eq!(left(&clocks, 10_000), (20_000, 60_000));
        clocks.excuse_downtime(9 * MOST_REFUNDED);
        assert_eq!(left(&clocks, 9 * MOST_REFUNDED), (30_000, 60_000));
    }

    #[test]
    fn restarts_do_not_keep_a_clock_of_days_from_running_out_but_a_pause_does() {
        const DAY: Millis = MOST_REFUNDED;
        let mut clocks = Clocks::new(1, Some(7 * 24 * 60 * 60), 0);
        ask(&mut clocks, 0, None, 0);
        (1..7).for_each(|day| clocks.excuse_downtime(day * DAY));
        assert_eq!(clocks.runs_out(0), Some(8 * DAY));
        clocks.excuse_downtime(20 * DAY);
        assert_eq!(clocks.runs_out(0), Some(20 * DAY + LEAST_LEFT));
        clocks.excuse_until(21 * DAY);
        assert_eq!(clocks.runs_out(0), Some(28 * DAY));
    }

    #[test]
    fn untimed_and_optional_asks_never_run_out() {
        let mut untimed = Clocks::new(1, None, 0);
        ask(&mut untimed, 0, None, 7);
        assert_eq!((untimed.runs_out(0), untimed.asked_since(0)), (None, Some(7)));

        let mut clocks = asked();
        clocks.follow(|_| Some(AskHead { id: 1, optional: true, carried_clock: None }), None, 0);
        assert_eq!(clocks.runs_out(0), None);
    }
}
