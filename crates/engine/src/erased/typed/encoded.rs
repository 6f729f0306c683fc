//! A match that is played by its game's [`Encoding`]. No JSON is read on the way.

use std::sync::Arc;

use serde_json::Value;

use super::{ErasedGame, ErasedMatch, read_options, text};
use crate::encoding::{Action, ByPlace, Encoding, Features, Layout, Viewpoint};
use crate::erased::AnyMatch;
use crate::{Decision, Dice, Fault, Game, Input, Match, Rejected, Seat, Seats, Seed, Terms};

/// `chosen` is as in a [`Viewpoint`].
pub trait EncodedMatch: Send {
    fn plain(&self) -> &dyn AnyMatch;
    fn plain_mut(&mut self) -> &mut dyn AnyMatch;
    /// [`AnyMatch::seq`] and [`AnyMatch::waiting`] in one call, since every step wants both.
    fn seq_and_waiting(&self) -> (u32, Seats);
    /// Whether the game has an encoding of its own.
    fn is_designed(&self) -> bool;
    /// Whether answers are being held back, so that they change nothing for the others.
    fn is_sealed(&self) -> bool;
    fn layout(&self) -> Result<Layout, Fault>;
    /// The numbers of the actions that can follow, in order. A seat that is not asked has none.
    fn list(&mut self, seat: Seat, chosen: &[u32]) -> Result<&[u32], Fault>;
    /// The JSON of the command at this place in the last list, if that action sends one.
    fn listed_command(&self, place: usize) -> Option<String>;
    /// Sends that command, and says whether there was one.
    fn send_listed(&mut self, place: usize) -> Result<bool, Rejected>;
    /// Gives the JSON of each command that was sent that way since the last call. Most matches that
    /// are played by numbers are never written down, so it is not made sooner.
    fn drain_sent(&mut self, take: &mut dyn FnMut(Seat, &str));
    fn observe(&self, seat: Seat, chosen: &[u32], out: &mut Vec<f32>) -> Result<(), Fault>;
    /// As [`AnyMatch::bot_command`], but with these dice, and not yet checked.
    fn ask_bot(&self, bot: &str, seat: Seat, dice: &mut Dice) -> Result<Option<String>, String>;
    /// See [`Match::duplicate`].
    fn duplicate(&self) -> Result<Box<dyn EncodedMatch>, Fault>;
    /// See [`Match::fork`].
    fn fork(&self, seat: Seat, seed: Seed) -> Result<Box<dyn EncodedMatch>, Fault>;
}

pub(super) fn start<G: Game>(
    game: Arc<ErasedGame<G>>,
    terms: Terms<Value>,
    has_takebacks: bool,
) -> Result<Box<dyn EncodedMatch>, Rejected> {
    let options = read_options::<G>(&terms.options)?;
    let start = if has_takebacks { Match::start } else { Match::start_without_takebacks };
    Ok(Encoded::boxed(start(game.game.clone(), terms.options(options))?, game))
}

struct Encoded<G: Game> {
    plain: ErasedMatch<G>,
    /// The seq and the seat of the last list, which a step nearly always wants again.
    listed_for: Option<(u32, Seat)>,
    listed_after: Vec<u32>,
    actions: Vec<Action<G::Command>>,
    numbers: Vec<u32>,
    sent: Vec<(Seat, G::Command)>,
}

impl<G: Game> Encoded<G> {
    fn boxed(inner: Match<G>, game: Arc<ErasedGame<G>>) -> Box<dyn EncodedMatch> {
        Box::new(Self {
            plain: ErasedMatch::new(inner, game),
            listed_for: None,
            listed_after: Vec::new(),
            actions: Vec::new(),
            numbers: Vec::new(),
            sent: Vec::with_capacity(32),
        })
    }
}

#[inline]
fn encoding<G: Game>(game: &Match<G>) -> &dyn Encoding<G> {
    game.rules().encoding().unwrap_or(&ByPlace)
}

impl<G: Game> EncodedMatch for Encoded<G> {
    fn plain(&self) -> &dyn AnyMatch {
        &self.plain
    }

    fn plain_mut(&mut self) -> &mut dyn AnyMatch {
        self.listed_for = None;
        &mut self.plain
    }

    fn seq_and_waiting(&self) -> (u32, Seats) {
        (self.plain.inner.seq(), self.plain.inner.waiting())
    }

    fn is_designed(&self) -> bool {
        self.plain.inner.rules().encoding().is_some()
    }

    fn is_sealed(&self) -> bool {
        self.plain.inner.is_sealed()
    }

    fn layout(&self) -> Result<Layout, Fault> {
        let seat = Seat::new(0);
        self.plain.look(|game| encoding(game).layout(&Viewpoint { game, seat, chosen: &[] }))
    }

    fn list(&mut self, seat: Seat, chosen: &[u32]) -> Result<&[u32], Fault> {
        let wanted = Some((self.plain.inner.seq(), seat));
        if self.listed_for != wanted || !self.listed_after.iter().eq(chosen) {
            self.listed_for = None;
            self.actions.clear();
            self.plain.look(|game| {
                if let Some(ask) = game.ask(seat) {
                    let at = Viewpoint { game, seat, chosen };
                    encoding(game).actions(&at, &ask, &mut self.actions);
                }
            })?;
            if !self.actions.is_sorted_by(|(before, _), (after, _)| before < after) {
                self.actions.sort_by_key(|(number, _)| *number);
                self.actions.dedup_by_key(|(number, _)| *number);
            }
            self.numbers.clear();
            self.numbers.extend(self.actions.iter().map(|(number, _)| *number));
            self.listed_after.clear();
            self.listed_after.extend(chosen.iter().copied());
            self.listed_for = wanted;
        }
        Ok(&self.numbers)
    }

    fn listed_command(&self, place: usize) -> Option<String> {
        self.actions[place].1.as_ref().map(text)
    }

    fn send_listed(&mut self, place: usize) -> Result<bool, Rejected> {
        let (_, seat) = self.listed_for.take().ok_or(Rejected::NotAsked)?;
        let Some(command) = &self.actions[place].1 else { return Ok(false) };
        self.plain.inner.apply(Input::Answer(seat, command.clone()))?;
        self.sent.push((seat, command.clone()));
        Ok(true)
    }

    fn drain_sent(&mut self, take: &mut dyn FnMut(Seat, &str)) {
        self.sent.drain(..).for_each(|(seat, command)| take(seat, &text(&command)));
    }

    fn observe(&self, seat: Seat, chosen: &[u32], out: &mut Vec<f32>) -> Result<(), Fault> {
        self.plain.look(|game| {
            encoding(game).observe(&Viewpoint { game, seat, chosen }, &mut Features(out));
        })
    }

    fn ask_bot(&self, bot: &str, seat: Seat, dice: &mut Dice) -> Result<Option<String>, String> {
        let bot = self.plain.bot(Some(bot))?;
        let decide = |game: &Match<G>| Some(text(&Decision::new(game, seat, dice)?.make(bot)?));
        self.plain.look(decide).map_err(|fault| fault.cause)
    }

    fn duplicate(&self) -> Result<Box<dyn EncodedMatch>, Fault> {
        Ok(Self::boxed(self.plain.inner.duplicate()?, self.plain.game.clone()))
    }

    fn fork(&self, seat: Seat, seed: Seed) -> Result<Box<dyn EncodedMatch>, Fault> {
        Ok(Self::boxed(self.plain.inner.fork(seat, seed)?, self.plain.game.clone()))
    }
}
