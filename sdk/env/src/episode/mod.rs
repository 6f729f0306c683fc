//! A match with no clocks: whose turn it is, its commands, its bots and its copies.

mod actions;
mod frames;
mod saving;

use std::sync::Arc;

use rondel_engine::erased::{AnyMatch, EncodedMatch};
use rondel_engine::{Dice, Input, Rejected, Seat, Seats, Seed};

use crate::error::{Error, Result, invalid};
use crate::journal::{Item, Journal};
use crate::rules::Setting;
pub(crate) use actions::Legal;
use frames::Backlogs;

/// As on a server. It stops bots and timers that would go on for ever.
const MOST_ENTRIES: u32 = 100_000;

pub(crate) struct Episode {
    pub setting: Arc<Setting>,
    game: Box<dyn EncodedMatch>,
    progress: Progress,
    /// The seats with an ask that is not optional. Every step wants them several times.
    required: Seats,
    seq: u32,
}

/// All that an episode is besides its setting. The match can be played again from it.
#[derive(Clone)]
struct Progress {
    seed: Seed,
    /// For bots and forks. In a fork it is not the match's.
    own_seed: Seed,
    /// It lacks the commands that the match has yet to hand over; see [`Episode::journal`].
    journal: Journal,
    forks_made: u64,
    /// What each seat has chosen towards its next command, for those that have begun one.
    drafts: Vec<(Seat, Vec<u32>)>,
    /// The seats that have had their look at an optional ask since the last awaited answer.
    looked: Seats,
    answered_last: Seat,
    /// They are kept only once a frame has been asked for.
    backlogs: Option<Backlogs>,
}

impl Episode {
    pub(crate) fn start(setting: Arc<Setting>, seed: Seed) -> Result<Self> {
        let mut episode = Self::open(setting, seed)?;
        episode.run_timers()?;
        Ok(episode)
    }

    fn open(setting: Arc<Setting>, seed: Seed) -> Result<Self> {
        let progress = Progress {
            seed,
            own_seed: seed,
            journal: Journal::default(),
            forks_made: 0,
            drafts: Vec::new(),
            looked: Seats::NONE,
            answered_last: Seat::new(setting.seats),
            backlogs: None,
        };
        Ok(Self::of(setting.start(seed)?, setting, progress))
    }

    fn of(game: Box<dyn EncodedMatch>, setting: Arc<Setting>, progress: Progress) -> Self {
        let (seq, required) = game.seq_and_waiting();
        Self { setting, game, progress, required, seq }
    }

    /// Every input goes through this.
    #[inline]
    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut dyn EncodedMatch) -> std::result::Result<T, Rejected>,
    ) -> std::result::Result<T, Rejected> {
        let changed = change(&mut *self.game);
        (self.seq, self.required) = self.game.seq_and_waiting();
        changed
    }

    /// The journal, brought up to date.
    fn journal(&mut self) -> &mut Journal {
        let journal = &mut self.progress.journal;
        self.game
            .drain_sent(&mut |seat, text| journal.push(&Item::Input(Input::Answer(seat, text))));
        journal
    }

    #[inline]
    pub(crate) fn plain(&self) -> &dyn AnyMatch {
        self.game.plain()
    }

    /// A match whose rules have broken waits for nobody, and must not be taken for one that has ended.
    #[inline]
    pub(crate) fn sound(&self) -> Result<&Self> {
        if self.required.is_empty() {
            self.plain().turn()?;
        }
        Ok(self)
    }

    #[inline]
    pub(crate) fn seat(&self, number: i64) -> Result<Seat> {
        let seats = self.setting.seats;
        let seat = u8::try_from(number).ok().filter(|number| *number < seats).map(Seat::new);
        seat.ok_or_else(|| invalid(format!("seats run from 0 to {}, not {number}", seats - 1)))
    }

    /// The seats with an open ask, optional or not.
    pub(crate) fn asked(&self) -> Seats {
        let all = Seats::all(self.setting.seats).iter();
        all.filter(|seat| self.plain().ask(*seat).is_some()).collect()
    }

    /// The seats without which the match cannot go on. Where only a timer is running, they are those
    /// that have an optional ask, and have yet to take it or let it be.
    #[inline]
    pub(crate) fn waiting(&self) -> Seats {
        match self.required {
            Seats::NONE => self.asked().without(self.progress.looked),
            required => required,
        }
    }

    /// The same, from the one after the seat that answered last, so that each has its turn.
    #[inline]
    pub(crate) fn waiting_in_turn(&self) -> impl Iterator<Item = Seat> + use<> {
        self.waiting().after(self.progress.answered_last)
    }

    /// Who goes next, if each of `eager` has a look at its optional ask before an awaited answer.
    pub(crate) fn next_seat(&self, eager: Seats) -> Option<Seat> {
        let idle = eager.without(self.required).without(self.progress.looked);
        let looking = idle.iter().find(|seat| self.plain().ask(*seat).is_some());
        looking.or_else(|| self.waiting_in_turn().next())
    }

    pub(crate) fn ranks(&self) -> Option<&[u8]> {
        self.plain().outcome().map(|outcome| outcome.ranks())
    }

    /// For each seat, the share of its rivals that it has beaten, less the share that have beaten it.
    pub(crate) fn rewards(&self) -> Vec<f64> {
        let Some(ranks) = self.ranks() else { return vec![0.0; self.setting.seats.into()] };
        let lead = |own: &u8| ranks.iter().map(|other| other.cmp(own) as i32).sum::<i32>();
        ranks.iter().map(|own| f64::from(lead(own)) / (ranks.len() - 1).max(1) as f64).collect()
    }

    /// With no command, it plays the default, or lets an optional ask be.
    pub(crate) fn send(&mut self, seat: Seat, command: Option<&str>) -> Result<()> {
        self.expect_asked(seat)?;
        let default = if command.is_none() { self.plain().default_command(seat)? } else { None };
        let Some(command) = command.or(default.as_deref()) else {
            self.forget_draft(seat);
            self.progress.looked = self.progress.looked.with(seat);
            return self.run_timers();
        };
        let before = self.before_answer();
        let canonical = self.change(|game| game.plain_mut().answer(seat, command))?;
        self.journal().push(&Item::Input(Input::Answer(seat, &canonical)));
        self.after_answer(seat, before)
    }

    /// Has a bot of the game answer the seat's ask. Its dice are those that it would have on a server.
    pub(crate) fn send_by_bot(&mut self, seat: Seat, bot: &str) -> Result<()> {
        self.expect_asked(seat)?;
        let moment = u64::from(self.seq) << 8 | u64::from(seat.number());
        let mut dice = Dice::new(self.progress.own_seed.derive("bot", moment));
        let blame = |cause| Error::Rules(format!("the bot {bot} in seat {seat} failed: {cause}"));
        let command = self.game.ask_bot(bot, seat, &mut dice).map_err(blame)?;
        self.send(seat, command.as_deref()).map_err(|error| match error {
            Error::Illegal(cause) => {
                blame(format!("{} is refused: {cause}", command.unwrap_or_default()))
            }
            other => other,
        })
    }

    pub(crate) fn duplicate(&mut self) -> Result<Self> {
        self.journal();
        Ok(Self::of(self.game.duplicate()?, self.setting.clone(), self.progress.clone()))
    }

    /// Without a seed, each fork gets the next of a series that the match's own seed decides.
    pub(crate) fn fork(&mut self, seat: Seat, seed: Option<u64>) -> Result<Self> {
        if !self.setting.rules.allows_forks() {
            return Err(invalid(format!(
                "{} cannot be forked, since that would show its secrets: its file needs a \
                 `redraw`, or `secrets = false`",
                self.setting.rules.about().id
            )));
        }
        let bytes = match seed {
            // Used as it is, the match's own number would give the fork the match's dice to come.
            Some(given) => Seed::from_number(given).derive("fork", 0).reveal(),
            None => {
                self.progress.forks_made += 1;
                self.progress.own_seed.derive("fork", self.progress.forks_made).reveal()
            }
        };
        let number = u64::from_le_bytes(std::array::from_fn(|place| bytes[place]));
        let mut journal = self.journal().clone();
        let (own_seed, progress) = (Seed::from_number(number), &self.progress);
        journal.push(&Item::Fork(seat, number));
        let progress = Progress {
            own_seed,
            journal,
            forks_made: 0,
            drafts: progress.drafts.iter().filter(|(own, _)| *own == seat).cloned().collect(),
            backlogs: progress.backlogs.as_ref().map(|_| Backlogs::new(self.setting.seats)),
            ..*progress
        };
        Ok(Self::of(self.game.fork(seat, own_seed)?, self.setting.clone(), progress))
    }

    pub(crate) fn expect_asked(&self, seat: Seat) -> Result<()> {
        if self.plain().ask(seat).is_some() {
            return Ok(());
        }
        self.sound()?;
        Err(Error::Illegal(match self.ranks() {
            Some(_) => "the match is over".to_owned(),
            None => {
                let waiting = Vec::from_iter(self.waiting().iter().map(Seat::number));
                format!("seat {seat} is not asked anything; the match is waiting for {waiting:?}")
            }
        }))
    }

    #[inline]
    fn before_answer(&self) -> Before {
        let waiting = self.waiting();
        Before { waiting, is_held_back: waiting.len() > 1 && self.game.is_sealed() }
    }

    fn after_answer(&mut self, seat: Seat, before: Before) -> Result<()> {
        let progress = &mut self.progress;
        if before.is_held_back {
            progress.drafts.retain(|(other, _)| *other != seat);
        } else {
            progress.drafts.clear();
        }
        if before.waiting.contains(seat) {
            (progress.looked, progress.answered_last) = (Seats::NONE, seat);
        } else {
            progress.looked = progress.looked.with(seat);
        }
        self.note_entry()?;
        self.run_timers()
    }

    /// No time passes here, so a timer runs out as soon as nobody is waited for.
    fn run_timers(&mut self) -> Result<()> {
        while self.waiting().is_empty() && self.plain().timer().is_some() {
            self.apply(Input::Timer)?;
        }
        Ok(())
    }

    fn apply(&mut self, input: Input<&str>) -> Result<()> {
        self.change(|game| game.plain_mut().apply(input.clone()))?;
        self.journal().push(&Item::Input(input));
        self.progress.drafts.clear();
        self.progress.looked = Seats::NONE;
        self.note_entry()
    }

    fn note_entry(&mut self) -> Result<()> {
        if let Some(backlogs) = &mut self.progress.backlogs {
            backlogs.add(self.game.plain())?;
        }
        if self.seq >= MOST_ENTRIES && self.ranks().is_none() {
            return Err(Error::Rules(format!(
                "the match has not ended after {MOST_ENTRIES} entries"
            )));
        }
        Ok(())
    }
}

/// How things stood before an answer.
#[derive(Clone, Copy)]
struct Before {
    waiting: Seats,
    /// It is sealed and not the last, so what the others have chosen still holds.
    is_held_back: bool,
}
