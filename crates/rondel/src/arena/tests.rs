//! What the shipped games cannot show: bots and rules that go wrong.

use clap::Parser;
use rondel_engine::*;

use crate::balance::Progress;
use crate::{Command, CommandLine};

/// Seat 0 names a number. 0 wins, 1 draws, 2 breaks the rules, and any other is refused.
pub(crate) struct Call;

impl Game for Call {
    type State = ();
    type Command = u8;
    type Event = ();
    type View = ();
    type Options = NoOptions;

    fn about(&self) -> About {
        About::new("call", "Call", 2..=2)
    }

    fn set_up(&self, _: &mut Setup<Self>) -> Result<(), Refusal> {
        Ok(())
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        match table.ask(Seat::new(0), Number).await {
            Ok(0) => table.won_by(Seat::new(0)),
            Ok(1) => table.drawn(),
            _ => panic!("two is unlucky"),
        }
    }

    fn view(&self, (): &(), _: Option<Seat>) {}

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn fingerprint(&self, (): &(), _: &mut Fingerprint) {}

    fn bots(&self) -> Vec<Box<dyn Bot<Self>>> {
        ["0", "1", "2", "3", "mute", "stall"].map(|name| Box::new(Always(name)) as _).into()
    }
}

struct Number;

impl Question<Call> for Number {
    type Answer = u8;

    fn kind(&self) -> &str {
        "number"
    }

    fn choices(&self, (): &(), _: Seat) -> Vec<u8> {
        vec![0, 1, 2]
    }

    fn parse(&self, (): &(), _: Seat, number: &u8) -> Result<u8, Refusal> {
        if *number < 3 { Ok(*number) } else { Err(Refusal::new("too_high", "it is too high")) }
    }
}

struct Always(&'static str);

impl Bot<Call> for Always {
    fn name(&self) -> &str {
        self.0
    }

    fn decide(&self, decision: &mut Decision<'_, Call>) -> Option<u8> {
        if self.0 == "stall" {
            while !decision.is_cancelled() {
                std::thread::yield_now();
            }
            return None;
        }
        Some(self.0.parse().unwrap_or_else(|_| panic!("lost for words")))
    }
}

/// Each bot's wins, ties and forfeits, the numbers of the games that were kept, and the error.
type Run = (Vec<[u32; 3]>, Vec<u32>, Result<(), String>);

fn arena(bots: &str, jobs: usize) -> Run {
    let line = ["rondel", "arena", "call", "--bots", bots, "--games", "9", "--seed", "7"];
    let Some(Command::Arena(arguments)) = CommandLine::parse_from(line).command else { panic!() };
    let (contest, plan) = super::Contest::new(&arguments, Library::new().add(Call)).unwrap();
    let mut standings = super::Standings::new(&contest, plan, 3);
    let played = super::inside::play(&contest, jobs, &Progress::default(), &mut standings);
    let played = played.and(super::report::forfeits(&standings));
    for record in standings.lost.values() {
        record.verify(Library::new().add(Call)).unwrap();
    }
    let scores = standings.scores.iter().map(|it| [it.wins, it.ties, it.forfeits]).collect();
    (scores, standings.lost.into_keys().collect(), played.map_err(|error| format!("{error:#}")))
}

#[test]
fn seats_rotate_and_a_tie_is_nobodys_win() {
    assert_eq!(arena("0,1", 4), (vec![[5, 4, 0], [0, 4, 0]], vec![2, 4, 6], Ok(())));
}

#[test]
fn the_first_game_whose_rules_break_stops_the_run_and_earlier_ones_count() {
    for jobs in [1, 8] {
        let (scores, _, played) = arena("0,2", jobs);
        let cause = "the match failed at entry 1: the rules panicked: two is unlucky";
        assert_eq!(played, Err(format!("game 2 of --seed 7: {cause}")));
        assert!(scores[0][0] >= 1);
    }
}

#[test]
fn a_bot_that_goes_wrong_loses_that_game_and_the_run_goes_on() {
    for (bot, cause) in [
        ("3", "at entry 1, 3 in seat 0 sent 3, which is refused: it is too high"),
        ("mute", "at entry 1, mute in seat 0 panicked: lost for words"),
    ] {
        for jobs in [1, 8] {
            let error = format!("`{bot}` lost 5 by forfeit, first game 1 of --seed 7: {cause}");
            let expected = (vec![[0, 4, 5], [5, 4, 0]], vec![1, 2, 3], Err(error));
            assert_eq!(arena(&format!("{bot},1"), jobs), expected);
        }
    }
}
