//! Each seat's time. Nothing here reads a clock: the time is always an argument.

mod countdown;
mod outages;

use rondel_engine::Timer;
use rondel_engine::erased::AskHead;
use rondel_model::Millis;
use rondel_protocol::RunningClock;

use countdown::Countdown;
pub use outages::Outages;

pub(crate) struct Clocks {
    /// The time for each ask; `None` is untimed.
    per_ask: Option<Millis>,
    seats: Vec<SeatClock>,
    /// The rules' own timer.
    timer: Option<(Timer, Countdown)>,
    pub outages: Outages,
}

#[derive(Clone, Copy)]
struct SeatClock {
    bank: Millis,
    /// What the seat's latest ask had when it opened, or had left when it was answered.
    allowance: Millis,
    /// The id of the ask that the match waits for, if any.
    ask: Option<u32>,
    /// Of that ask's allowance and the bank together.
    countdown: Countdown,
    /// Until a tournament's entrant has moved, what each ask has in place of the clock and the bank.
    show_up: Option<Millis>,
}

impl Clocks {
    pub(crate) fn new(seats: usize, ask_seconds: Option<u32>, bank_seconds: u32) -> Self {
        let (countdown, outages) = Default::default();
        let seat = SeatClock {
            bank: millis(bank_seconds),
            allowance: 0,
            ask: None,
            countdown,
            show_up: None,
        };
        Self { per_ask: ask_seconds.map(millis), seats: vec![seat; seats], timer: None, outages }
    }

    /// Gives each seat that time for its first move, even in an untimed match.
    pub(crate) fn await_first_moves(&mut self, times: &[Millis]) {
        self.seats.iter_mut().zip(times).for_each(|(clock, time)| clock.show_up = Some(*time));
    }

    /// The seat has turned up, so its next ask is on the ordinary clock.
    pub(crate) fn note_move(&mut self, seat: u8) {
        if let Some(clock) = self.seats.get_mut(usize::from(seat))
            && clock.show_up.take().is_some()
        {
            clock.allowance = self.per_ask.unwrap_or(0);
        }
    }

    pub(crate) fn awaits_first_move(&self, seat: u8) -> bool {
        self.seats[usize::from(seat)].show_up.is_some()
    }

    /// Starts and stops clocks to match the asks that an entry at `now` led to.
    pub(crate) fn follow(
        &mut self,
        ask_of: impl Fn(u8) -> Option<AskHead>,
        timer: Option<Timer>,
        now: Millis,
    ) {
        for (seat, clock) in (0..).zip(&mut self.seats) {
            let ask = ask_of(seat).filter(|ask| !ask.optional);
            if let Some(ask) = ask.filter(|ask| clock.ask != Some(ask.id)) {
                clock.allowance = match ask.carried_clock {
                    Some(bonus) => clock.allowance + bonus.as_millis() as Millis,
                    None => self.per_ask.unwrap_or(0),
                };
                clock.countdown = Countdown::new(clock.length(), now);
            }
            clock.ask = ask.map(|ask| ask.id);
        }
        let length = |timer: Timer| timer.length.as_millis().try_into().unwrap_or(Millis::MAX);
        let running = self.timer.filter(|(running, _)| Some(*running) == timer);
        self.timer = running.or(timer.map(|timer| (timer, Countdown::new(length(timer), now))));
    }

    /// Starts again, from `now`, the asks and the timer that the entry `seq` opened.
    pub(crate) fn restart_opened_by(&mut self, seq: u32, now: Millis) {
        let asks =
            self.seats.iter_mut().filter(|it| it.ask == Some(seq)).map(|it| &mut it.countdown);
        let timer = self.timer.iter_mut().filter(|(it, _)| it.id == seq).map(|(_, it)| it);
        asks.chain(timer).for_each(|countdown| countdown.resume(now, 0));
    }

    /// How long the seat has been waited for.
    pub(crate) fn used(&self, seat: u8, now: Millis) -> Millis {
        self.awaited(seat).map_or(0, |clock| clock.countdown.used(now, &self.outages))
    }

    /// Takes time off the ask's allowance, and the rest off the bank. Returns whether that fell.
    pub(crate) fn charge(&mut self, seat: u8, used: Millis) -> bool {
        let Some(clock) = self.seats.get_mut(usize::from(seat)) else { return false };
        clock.show_up.is_none() && std::mem::replace(clock, clock.after(used)).bank > clock.bank
    }

    /// For charging an answer whose ask is not known.
    pub(crate) fn refill_allowances(&mut self) {
        self.seats.iter_mut().for_each(|clock| clock.allowance = self.per_ask.unwrap_or(0));
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.per_ask.is_some()
    }

    /// What each seat had in its bank when its present ask opened.
    pub(crate) fn banks(&self) -> Vec<Millis> {
        self.seats.iter().map(|clock| clock.bank).collect()
    }

    pub(crate) fn set_banks(&mut self, banks: &[Millis]) {
        for (clock, &bank) in self.seats.iter_mut().zip(banks) {
            clock.bank = bank;
            clock.countdown = clock.countdown.with_length(clock.length());
        }
    }

    /// The id of the ask that the match waits for the seat to answer.
    pub(crate) fn awaited_ask(&self, seat: u8) -> Option<u32> {
        self.awaited(seat)?.ask
    }

    /// What each seat, and then the timer, had used at `moment`.
    pub(crate) fn all_used(&self, moment: Millis) -> Vec<Millis> {
        let timer = self.timer.map_or(0, |(_, countdown)| countdown.used(moment, &self.outages));
        (0..self.seats.len() as u8).map(|seat| self.used(seat, moment)).chain([timer]).collect()
    }

    /// Has all that was open before `at` go on from then, with what [`Self::all_used`] gave.
    pub(crate) fn resume(&mut self, at: Millis, used: &[Millis]) {
        let seats = self.seats.iter_mut().map(|clock| &mut clock.countdown);
        let all = seats.chain(self.timer.as_mut().map(|(_, countdown)| countdown));
        for (place, countdown) in all.enumerate() {
            countdown.resume(at, used.get(place).copied().unwrap_or(0));
        }
    }

    /// Whether an ask or the timer has been open since `moment`, or longer.
    pub(crate) fn is_any_open_since(&self, moment: Millis) -> bool {
        let seats = (0..self.seats.len() as u8).filter_map(|seat| self.asked_since(seat));
        seats.chain(self.timer.map(|(_, it)| it.since())).any(|since| since <= moment)
    }

    /// When the seat's ask opened, or the match was last resumed.
    pub(crate) fn asked_since(&self, seat: u8) -> Option<Millis> {
        self.awaited(seat).map(|clock| clock.countdown.since())
    }

    /// When the seat's time and bank are both spent.
    pub(crate) fn runs_out(&self, seat: u8) -> Option<Millis> {
        self.running(seat).map(|clock| clock.countdown.ends(&self.outages))
    }

    pub(crate) fn timer_ends(&self) -> Option<Millis> {
        self.timer.map(|(_, countdown)| countdown.ends(&self.outages))
    }

    /// When a wait of that length, which began at `since`, is over.
    pub(crate) fn wait_ends(&self, length: Millis, since: Millis) -> Millis {
        Countdown::new(length, since).ends(&self.outages)
    }

    pub(crate) fn read(&self, seat: u8, now: Millis) -> Option<RunningClock> {
        let clock = *self.running(seat)?;
        let clock =
            clock.show_up.map_or(clock, |allowance| SeatClock { allowance, bank: 0, ..clock });
        let left = clock.after(self.used(seat, now));
        Some(RunningClock { seat, remaining_ms: left.allowance as u64, bank_ms: left.bank as u64 })
    }

    fn awaited(&self, seat: u8) -> Option<&SeatClock> {
        self.seats.get(usize::from(seat)).filter(|clock| clock.ask.is_some())
    }

    fn running(&self, seat: u8) -> Option<&SeatClock> {
        self.awaited(seat).filter(|clock| self.per_ask.or(clock.show_up).is_some())
    }
}

impl SeatClock {
    /// How long its ask may take.
    fn length(self) -> Millis {
        self.show_up.unwrap_or(self.allowance + self.bank)
    }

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
    fn a_first_move_in_a_tournament_has_its_own_time_and_spares_the_bank() {
        for ask_seconds in [Some(30), None] {
            let mut clocks = Clocks::new(1, ask_seconds, 60);
            clocks.await_first_moves(&[200_000]);
            ask(&mut clocks, 0, None, 0);
            assert_eq!((clocks.runs_out(0), left(&clocks, 150_000)), (Some(200_000), (50_000, 0)));
            answer(&mut clocks, 150_000);
            clocks.note_move(0);
            ask(&mut clocks, 1, None, 150_000);
            assert_eq!(clocks.runs_out(0), ask_seconds.map(|_| 240_000));
        }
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
    fn only_the_time_of_an_outage_is_given_back() {
        let mut clocks = asked();
        clocks.outages = Outages::default().with([-9000..-5000, 5000..65_000, 70_000..80_000]);
        assert_eq!(left(&clocks, 4000), (26_000, 60_000));
        assert_eq!(left(&clocks, 66_000), (24_000, 60_000));
        assert_eq!(left(&clocks, 81_000), (19_000, 60_000));
        assert_eq!(clocks.runs_out(0), Some(160_000));
    }

    #[test]
    fn an_outage_leaves_time_to_connect_again() {
        let mut clocks = asked();
        clocks.outages = Outages::default().with(Some(89_000..95_000));
        assert_eq!(left(&clocks, 95_000), (0, 10_000));
    }

    #[test]
    fn a_pause_stops_a_clock_and_does_not_refill_it() {
        let mut clocks = asked();
        clocks.outages = Outages::default().with(Some(30_000..40_000));
        for (paused, resumed) in [(20_000, 100_000), (105_000, 200_000)] {
            let used = clocks.all_used(paused);
            // A match that is read back resumes again.
            (0..2).for_each(|_| clocks.resume(resumed, &used));
        }
        assert_eq!(left(&clocks, 200_000), (5000, 60_000));

        let used = clocks.all_used(201_000);
        ask(&mut clocks, 1, None, 300_000);
        clocks.resume(250_000, &used);
        assert_eq!(left(&clocks, 300_000), (30_000, 60_000));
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
