//! A match beside twins that differ from it in one result of luck or in one answer.

use std::fmt;

use serde_json::Value;

use super::Kit;
use super::frames::{ask, assert_same, events, frames, json, progress, quote, who};
use super::trial::{expect_accepted, start};
use crate::dice::Nudge;
use crate::{
    Bot, Dice, Fingerprint, Game, Input, Match, RandomBot, Seat, Seats, Secrets, Terms, play_out,
};

const TWINS_BY_LUCK: usize = 12;
const TWINS_BY_ANSWER: usize = 4;
/// How many entries a twin is followed for, and how many each of its forks plays on.
const ENTRIES_FOLLOWED: usize = 24;
const ENTRIES_IN_A_FORK: u32 = 3;

/// Where a twin diverges from the real match.
struct Divergence<G: Game> {
    entry: usize,
    cause: Cause<G::Command>,
}

enum Cause<Command> {
    Luck(Nudge),
    Answer(Seat, Command),
}

impl<G: Game> fmt::Display for Divergence<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Luck(_) => write!(f, "a twin with other luck in entry {}", self.entry),
            Cause::Answer(seat, command) => {
                let (seat, command) = (who::<G>(*seat), quote::<G>(command));
                write!(f, "a twin in which {seat} sent {command} as entry {}", self.entry)
            }
        }
    }
}

/// Checks the match that `inputs` make against a sample of its twins.
pub(super) fn check<G: Game>(
    kit: &Kit<G>,
    terms: &Terms<Value>,
    inputs: &[Input<G::Command>],
    dice: &mut Dice,
) {
    for divergence in divergences(start(kit, terms), inputs, dice) {
        follow(kit, terms, inputs, &divergence);
    }
}

fn divergences<G: Game>(
    mut game: Match<G>,
    inputs: &[Input<G::Command>],
    dice: &mut Dice,
) -> Vec<Divergence<G>> {
    let (mut by_luck, mut by_answer) = (Vec::new(), Vec::new());
    let mut used = [0; 2];
    for entry in 0..=inputs.len() {
        let before = std::mem::replace(&mut used, game.dice().words_used());
        for stream in 0..used.len() {
            let nudges = (before[stream] + 1..=used[stream]).map(|word| Nudge { stream, word });
            by_luck.extend(nudges.map(|nudge| Divergence { entry, cause: Cause::Luck(nudge) }));
        }
        let Some(input) = inputs.get(entry) else { break };
        if let Input::Answer(seat, sent) = input {
            let choices = game.ask(*seat).map(|ask| ask.choices()).unwrap_or_default();
            if let Some(other) = dice.pick(&choices).filter(|other| json(other) != json(sent)) {
                let cause = Cause::Answer(*seat, other.clone());
                by_answer.push(Divergence { entry: entry + 1, cause });
            }
        }
        expect_accepted(&mut game, input.clone());
    }
    dice.shuffle(&mut by_luck);
    dice.shuffle(&mut by_answer);
    // A long match's throws would crowd out the few shuffles, where most secrets are.
    let is_throw = |it: &Divergence<_>| matches!(it.cause, Cause::Luck(Nudge { stream: 0, .. }));
    let (mut sample, mut draws): (Vec<_>, Vec<_>) = by_luck.into_iter().partition(is_throw);
    sample.truncate(TWINS_BY_LUCK - draws.len().min(TWINS_BY_LUCK / 2));
    draws.truncate(TWINS_BY_LUCK - sample.len());
    by_answer.truncate(TWINS_BY_ANSWER);
    sample.into_iter().chain(draws).chain(by_answer).collect()
}

fn follow<G: Game>(
    kit: &Kit<G>,
    terms: &Terms<Value>,
    inputs: &[Input<G::Command>],
    divergence: &Divergence<G>,
) {
    let everyone = Seats::all(terms.seats);
    let (nudge, mut unaware) = match divergence.cause {
        Cause::Luck(nudge) => (Some(nudge), everyone),
        Cause::Answer(seat, _) => (None, everyone.without(seat)),
    };
    let games = [start(kit, terms), start(kit, &Terms { nudge, ..terms.clone() })];
    let mut pair = Pair { kit, divergence, games, may_be_told: Seats::NONE };
    for entry in 0..=inputs.len().min(divergence.entry + ENTRIES_FOLLOWED) {
        if let Some(input) = inputs[..entry].last() {
            if entry == divergence.entry && kit.may_tell_open_choices {
                pair.may_be_told = pair.who_know_the_choices(unaware);
            }
            let [real, twin] = &mut pair.games;
            expect_accepted(real, input.clone());
            let input = match &divergence.cause {
                Cause::Answer(seat, other) if entry == divergence.entry => {
                    Input::Answer(*seat, other.clone())
                }
                _ => input.clone(),
            };
            if twin.apply(input).is_err() {
                twin.fault().inspect(|fault| panic!("in {divergence}, {fault}"));
                return;
            }
        }
        let Some(age) = entry.checked_sub(divergence.entry) else { continue };
        unaware = pair.still_unaware(unaware);
        let Some(seat) = unaware.iter().cycle().nth(entry) else { return };
        // Forks cost the most, so they are compared for one seat at a time, and ever more rarely.
        if (age + 1).is_power_of_two() {
            pair.check_forks(seat);
        }
    }
}

/// The real match and its twin.
struct Pair<'a, G: Game> {
    kit: &'a Kit<G>,
    divergence: &'a Divergence<G>,
    games: [Match<G>; 2],
    /// The seats that an event may tell which answer was given.
    may_be_told: Seats,
}

impl<G: Game> Pair<'_, G> {
    /// Those of `seats` from whom the choices of the answer that differs are no secret.
    fn who_know_the_choices(&self, seats: Seats) -> Seats {
        let (Cause::Answer(sender, _), real) = (&self.divergence.cause, &self.games[0]) else {
            return Seats::NONE;
        };
        let choices = |game: &Match<G>| json(&game.ask(*sender).map(|ask| ask.choices()));
        seats.iter().filter(|seat| choices(&fork(real, *seat)) == choices(real)).collect()
    }

    /// Those of `seats` who cannot tell the two apart by this entry either.
    fn still_unaware(&self, seats: Seats) -> Seats {
        let is_alike = |viewer| self.agree(|game| frame(game, viewer));
        let unaware: Seats = seats.iter().filter(|seat| is_alike(Some(*seat))).collect();
        let suspects = if is_alike(None) { seats.without(unaware) } else { seats };
        suspects.iter().for_each(|seat| self.check_for_leaks(seat));
        unaware
    }

    /// The frames differ, which they must not if the states differ only in what `redraw` replaces.
    fn check_for_leaks(&self, seat: Seat) {
        let is_secret = !self.agree(|game| self.state_print(game))
            && self.agree(|game| self.state_print(&fork(game, seat)));
        let discloses = self.kit.discloses;
        let is_told = |game: &Match<G>| game.events(Some(seat)).any(discloses);
        if self.may_be_told.contains(seat) && !self.agree(|game| events(game, Some(seat))) {
            return;
        }
        // A seat may rightly choose between ending its turn and going on.
        let is_answer = matches!(self.divergence.cause, Cause::Answer(..));
        let is_just_given = is_answer && self.games[0].seq() as usize == self.divergence.entry;
        if self.kit.may_tell_open_choices && is_just_given && !self.agree(progress) {
            return;
        }
        // An ending may turn on a secret without moving it.
        if !is_secret || self.games.iter().any(|game| is_told(game) || game.outcome().is_some()) {
            return;
        }
        let (divergence, seq) = (self.divergence, self.games[0].seq());
        for viewer in [Some(seat), None] {
            let (told, seat) = (who::<G>(viewer), who::<G>(seat));
            let [real, twin] = self.games.each_ref().map(|game| frame(game, viewer));
            for ((part, real), (_, twin)) in real.iter().zip(&twin) {
                let what = format!(
                    "{part} gives {told} a secret that `redraw` hides from {seat}, \
                     at entry {seq} of {divergence}"
                );
                assert_same::<G>(&what, real, twin);
            }
        }
    }

    fn check_forks(&self, seat: Seat) {
        let [real, twin] = self.games.each_ref().map(|game| {
            let mut fork = fork(game, seat);
            let mut shown = vec![frames(&fork)];
            let bots = vec![&RandomBot as &dyn Bot<G>; game.seat_count().into()];
            let mut dice = Dice::new(game.seed().derive("twin bots", 0));
            play_out(&mut fork, &bots, &mut dice, ENTRIES_IN_A_FORK, |it, _| {
                shown.push(frames(it))
            })
            .unwrap_or_else(|error| panic!("a fork does not play on: {error}"));
            shown
        });
        let (divergence, seq, seat) = (self.divergence, self.games[0].seq(), who::<G>(seat));
        let cause = match self.kit.game.secrets() {
            Secrets::None => {
                "the game says that it has none, so show it in the view or tell it in an event"
            }
            _ => "`redraw` misses it, or `play` holds it in a local",
        };
        let what = format!(
            "a fork keeps a secret that {seat} has not seen: {cause}, at entry {seq} of {divergence}"
        );
        real.iter().zip(&twin).for_each(|(real, twin)| assert_same::<G>(&what, real, twin));
    }

    fn agree<T: PartialEq>(&self, about: impl Fn(&Match<G>) -> T) -> bool {
        about(&self.games[0]) == about(&self.games[1])
    }

    fn state_print(&self, game: &Match<G>) -> u64 {
        let mut print = Fingerprint::new();
        self.kit.game.fingerprint(game.state(), &mut print);
        print.finish()
    }
}

fn fork<G: Game>(game: &Match<G>, seat: Seat) -> Match<G> {
    let seed = game.seed().derive("twin fork", game.seq().into());
    game.fork(seat, seed).unwrap_or_else(|fault| panic!("a fork fails: {fault}"))
}

/// All that `viewer` is sent for the last entry, in named parts.
fn frame<G: Game>(game: &Match<G>, viewer: Option<Seat>) -> [(&'static str, String); 4] {
    [
        ("the view", game.view_text(viewer)),
        ("an event", events(game, viewer)),
        ("who is asked", progress(game)),
        ("the ask", ask(game, viewer)),
    ]
}
