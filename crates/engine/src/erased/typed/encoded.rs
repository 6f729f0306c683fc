//! A match that is played by its game's [`Encoding`]. No JSON is read on the way.

use std::sync::Arc;

use serde_json::Value;

use super::{ErasedGame, ErasedMatch, put, read_options, text};
use crate::encoding::{Action, ByPlace, Encoding, Features, Layout, Viewpoint};
use crate::erased::AnyMatch;
use crate::{Decision, Dice, Fault, Game, Input, Match, Rejected, Seat, Seed, Terms};

/// `chosen` is as in a [`Viewpoint`].
pub trait EncodedMatch: Send {
    fn plain(&self) -> &dyn AnyMatch;
    fn plain_mut(&mut self) -> &mut dyn AnyMatch;
    /// Whether the game has an encoding of its own.
    fn is_designed(&self) -> bool;
    /// Whether answers are being held back, so that they change nothing for the others.
    fn is_sealed(&self) -> bool;
    fn layout(&self) -> Result<Layout, Fault>;
    /// The numbers of the actions that can follow, in order. A seat that is not asked has none.
    fn list(&mut self, seat: Seat, chosen: &[u32]) -> Result<&[u32], Fault>;
    /// Appends the JSON of the command at this place in the last list, if that action sends one.
    fn write_listed(&self, place: usize, out: &mut Vec<u8>) -> bool;
    /// Sends that command.
    fn send_listed(&mut self, place: usize) -> Result<(), Rejected>;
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
) -> Result<Box<dyn EncodedMatch>, Rejected> {
    let options = read_options::<G>(&terms.options)?;
    Ok(Encoded::boxed(Match::start(game.game.clone(), terms.options(options))?, game))
}

struct Encoded<G: Game> {
    plain: ErasedMatch<G>,
    /// The seq and the seat of the last list, which a step nearly always wants again.
    listed_for: Option<(u32, Seat)>,
    listed_after: Vec<u32>,
    actions: Vec<Action<G::Command>>,
    numbers: Vec<u32>,
}

impl<G: Game> Encoded<G> {
    fn boxed(inner: Match<G>, game: Arc<ErasedGame<G>>) -> Box<dyn EncodedMatch> {
        Box::new(Self {
            plain: ErasedMatch { inner, game },
            listed_for: None,
            listed_after: Vec::new(),
            actions: Vec::new(),
            numbers: Vec::new(),
        })
    }
}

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
            self.actions.sort_by_key(|(number, _)| *number);
            self.actions.dedup_by_key(|(number, _)| *number);
            self.numbers.clear();
            self.numbers.extend(self.actions.iter().map(|(number, _)| *number));
            chosen.clone_into(&mut self.listed_after);
            self.listed_for = wanted;
        }
        Ok(&self.numbers)
    }

    fn write_listed(&self, place: usize, out: &mut Vec<u8>) -> bool {
        self.actions[place].1.as_ref().map(|command| put(out, command)).is_some()
    }

    fn send_listed(&mut self, place: usize) -> Result<(), Rejected> {
        let listed = self.listed_for.take().zip(self.actions[place].1.take());
        let ((_, seat), command) = listed.ok_or(Rejected::NotAsked)?;
        self.plain.inner.apply(Input::Answer(seat, command)).map(drop)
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
