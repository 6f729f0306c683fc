//! Bots, and matches played by bots alone.

use crate::search::{Entry, Memory};
use crate::{Ask, Dice, Fault, Form, Game, Input, Match, Rejected, Seat, Seats, Seed, pacing};

/// A player that runs in the server. One value serves every match, so it remembers nothing.
///
/// A bot that tries each choice in a fork, and takes one that wins at once:
///
/// ```
#[doc = include_str!("doctest_game.txt")]
/// # async fn play(table: &mut Table<Numbers>) -> Outcome {
/// #     let number = table.ask(ANN, UpTo(9)).await;
/// #     table.won_by(if number == Ok(7) { ANN } else { BOB })
/// # }
/// struct Finisher;
///
/// impl<G: Game> Bot<G> for Finisher {
///     fn name(&self) -> &str {
///         "finisher"
///     }
///
///     fn decide(&self, decision: &mut Decision<G>) -> Option<G::Command> {
///         let seat = decision.seat();
///         decision.ask().choices().into_iter().find(|choice| {
///             let Ok(mut fork) = decision.fork() else { return false };
///             fork.apply(Input::Answer(seat, choice.clone())).is_ok()
///                 && fork.outcome().is_some_and(|outcome| outcome.winners() == seat.into())
///         })
///     }
/// }
///
/// // In this game, only one of Ann's nine choices wins.
/// let (mut game, mut dice) = (start(2), Dice::new(Seed::from_number(2)));
/// play_out(&mut game, &[&Finisher, &RandomBot], &mut dice, 100, |_, _| {}).unwrap();
/// assert_eq!(game.outcome().unwrap().winners(), ANN.into());
/// ```
pub trait Bot<G: Game>: Send + Sync {
    /// The name after `bot:` in a match's seats.
    fn name(&self) -> &str;

    /// Answers an ask. `None` ignores one that is optional, and plays the default of any other.
    fn decide(&self, decision: &mut Decision<'_, G>) -> Option<G::Command>;

    /// Whether a decision can take more than a millisecond or so. A server has such a bot think
    /// on a copy of the match, in turns with the others; see [`Decision::is_cancelled`].
    fn is_slow(&self) -> bool {
        false
    }

    /// For a slow bot that makes no forks: takes what it needs now, so that the match need not be
    /// copied, and returns the rest of the work.
    #[doc(hidden)]
    fn detach(&self, decision: &Decision<'_, G>) -> Option<Thought<G::Command>> {
        let _ = decision;
        None
    }
}

/// A decision that needs only the bot's dice.
#[doc(hidden)]
pub type Thought<Command> = Box<dyn FnOnce(&mut Dice) -> Option<Command> + Send>;

/// How often a bot fills a form in before it gives up on finding a command that is accepted.
const FILLS_TRIED: u32 = 40;

/// What a bot has to go on: no more than a person in its seat.
pub struct Decision<'a, G: Game> {
    game: &'a Match<G>,
    ask: Ask<'a, G>,
    dice: &'a mut Dice,
    is_standing_in: bool,
    /// Where `search` may leave its tree for this seat's next decision.
    memory: Option<&'a mut Option<Memory>>,
}

impl<'a, G: Game> Decision<'a, G> {
    /// The decision that `seat` faces, if it is asked. `dice` are the bot's own, not the match's.
    pub fn new(game: &'a Match<G>, seat: Seat, dice: &'a mut Dice) -> Option<Self> {
        Some(Self { game, ask: game.ask(seat)?, dice, is_standing_in: false, memory: None })
    }

    pub(crate) fn remembering(self, memory: Option<&'a mut Option<Memory>>) -> Self {
        Self { memory, ..self }
    }

    /// The same for a bot that plays for an absent person, which is shown no optional question
    /// beside one that it must answer.
    pub(crate) fn standing_in(mut self) -> Self {
        (self.is_standing_in, self.ask.beside) = (true, None);
        self
    }

    /// Whether the bot plays for an absent person. It should then start nothing in their name,
    /// such as a trade.
    pub fn is_standing_in(&self) -> bool {
        self.is_standing_in
    }

    /// The seats that have neither resigned nor been eliminated.
    pub fn standing(&self) -> Seats {
        self.game.standing()
    }

    /// How many seats there are, standing or not.
    pub fn seat_count(&self) -> u8 {
        self.game.seat_count()
    }

    /// The bot's seat.
    pub fn seat(&self) -> Seat {
        self.ask.seat
    }

    /// What it is asked.
    pub fn ask(&self) -> &Ask<'a, G> {
        &self.ask
    }

    /// What it sees.
    pub fn view(&self) -> G::View {
        self.game.view(Some(self.seat()))
    }

    /// The view as its seat is sent it, with face-down pieces blank.
    #[doc(hidden)]
    pub fn view_text(&self) -> String {
        self.game.view_text(Some(self.seat()))
    }

    /// The bot's own luck.
    pub fn dice(&mut self) -> &mut Dice {
        self.dice
    }

    /// A match to try things in; see [`Match::fork`]. Each call guesses the secrets anew.
    pub fn fork(&mut self) -> Result<Match<G>, Fault> {
        self.game.fork(self.seat(), self.new_seed())
    }

    /// Whether a server no longer wants the answer, because the match has moved on. A slow bot
    /// should then return at once. It also lets other matches' bots have their turn, as each input
    /// to a fork does, so a bot that thinks for long without forks should call it often.
    pub fn is_cancelled(&self) -> bool {
        pacing::is_cancelled()
    }

    /// The real match, secrets included.
    pub(crate) fn game(&self) -> &'a Match<G> {
        self.game
    }

    pub(crate) fn memory(&mut self) -> Option<&mut Option<Memory>> {
        self.memory.as_deref_mut()
    }

    pub(crate) fn new_seed(&mut self) -> Seed {
        let mut bytes = [0; 32];
        for word in bytes.chunks_exact_mut(4) {
            word.copy_from_slice(&self.dice.below(u32::MAX).to_le_bytes());
        }
        Seed::new(bytes)
    }

    /// Whether the match waits for some seat's answer, and not only for a timer.
    pub(crate) fn is_anyone_awaited(&self) -> bool {
        !self.game.waiting().is_empty()
    }

    /// The forms that a bot with no idea of the game may fill in: none for an absent person.
    pub(crate) fn forms_to_try(&self) -> Vec<Form<G::Command>> {
        if self.is_standing_in { Vec::new() } else { self.ask.forms() }
    }

    /// Fills `form` in at random until the rules accept it.
    pub(crate) fn fill(&mut self, form: &Form<G::Command>) -> Option<G::Command> {
        let mut fills = (0..FILLS_TRIED).map_while(|_| form.fill(self.dice).ok());
        fills.find(|command| self.ask.check(command).is_ok())
    }

    /// The bot's command, or the default in its place.
    pub(crate) fn make(mut self, bot: &dyn Bot<G>) -> Option<G::Command> {
        bot.decide(&mut self).or_else(|| self.ask.default())
    }
}

/// The bot that every game has. It picks any of the choices and forms, and fills a form in at random.
///
/// It takes an optional ask one time in 16, or in 3 if only a timer is awaited. For an absent person
/// it keeps to the listed choices of what must be answered.
#[derive(Clone, Copy, Debug)]
pub struct RandomBot;

impl<G: Game> Bot<G> for RandomBot {
    fn name(&self) -> &str {
        "random"
    }

    fn decide(&self, decision: &mut Decision<'_, G>) -> Option<G::Command> {
        if decision.ask().is_optional() {
            let odds = if decision.is_anyone_awaited() { 16 } else { 3 };
            if decision.is_standing_in() || decision.dice().below(odds) != 0 {
                return None;
            }
        }
        let (mut choices, forms) = (decision.ask().choices(), decision.forms_to_try());
        let count = u32::try_from(choices.len() + forms.len()).ok().filter(|count| *count > 0)?;
        let picked = decision.dice().below(count) as usize;
        match picked.checked_sub(choices.len()) {
            None => Some(choices.swap_remove(picked)),
            Some(form) => {
                decision.fill(&forms[form]).or_else(|| decision.dice().pick(&choices).cloned())
            }
        }
    }
}

/// Has `bots`, one for each seat, play until the match ends or `max_entries` more are played, and
/// calls `observe` after each entry. A timer runs out as soon as no answer is awaited.
///
/// Every seat with an optional ask gets one look before each answer that the match waits for.
/// A command that the rules refuse is returned as the error. So is a bot's panic, as a fault that
/// leaves the match sound.
pub fn play_out<G: Game>(
    game: &mut Match<G>,
    bots: &[&dyn Bot<G>],
    dice: &mut Dice,
    max_entries: u32,
    observe: impl FnMut(&Match<G>, &Input<G::Command>),
) -> Result<(), Rejected> {
    play_until_stopped(game, bots, dice, max_entries, observe).map_err(|stop| match stop {
        Stop::Panic(_, fault) => fault.into(),
        Stop::Input(_, rejected) => rejected,
    })
}

/// What cut a match of bots short.
pub(crate) enum Stop<Command> {
    /// The bot in that seat panicked.
    Panic(Seat, Fault),
    /// The match did not take that input.
    Input(Input<Command>, Rejected),
}

/// [`play_out`], with the blame for an error.
pub(crate) fn play_until_stopped<G: Game>(
    game: &mut Match<G>,
    bots: &[&dyn Bot<G>],
    dice: &mut Dice,
    max_entries: u32,
    mut observe: impl FnMut(&Match<G>, &Input<G::Command>),
) -> Result<(), Stop<G::Command>> {
    let last = game.seq().saturating_add(max_entries);
    let everyone = Seats::all(game.seat_count());
    let (mut yet_to_look, mut answered_last) = (everyone, Seat::new(game.seat_count()));
    let mut memories = Vec::from_iter(everyone.iter().map(|_| None::<Memory>));
    while game.outcome().is_none() && game.seq() < last {
        let waiting = game.waiting();
        let mut consulted = answered_last;
        let mut answer = |seat: Seat| {
            consulted = seat;
            let memory = Some(&mut memories[seat.index()]);
            let decision = Decision::new(game, seat, dice)?.remembering(memory);
            let command = decision.make(bots[seat.index()])?;
            Some(Input::Answer(seat, command))
        };
        let choose = || {
            let volunteered = yet_to_look.without(waiting).iter().find_map(|seat| {
                yet_to_look = yet_to_look.without(seat);
                answer(seat)
            });
            volunteered.or_else(|| {
                yet_to_look = everyone;
                answered_last = waiting.after(answered_last).next()?;
                answer(answered_last)
            })
        };
        let chosen = Fault::contain(game.seq() + 1, choose);
        let input = chosen.map_err(|fault| Stop::Panic(consulted, fault))?.unwrap_or(Input::Timer);
        for memory in &mut memories {
            memory.take_if(|memory| !memory.follow(Entry::of(game, &input)));
        }
        if let Err(rejected) = game.apply(input.clone()) {
            return Err(Stop::Input(input, rejected));
        }
        observe(game, &input);
    }
    Ok(())
}
