//! Takebacks, and what stands in their way.

use std::sync::Arc;

use rondel_engine::*;

/// Two seats add to a pile in turn. Some numbers do more.
struct Pile {
    takebacks: bool,
    checkpoints: bool,
}

const THROWS: u8 = 10;
const SHUFFLES: u8 = 11;
const REVEALS: u8 = 12;
const WHISPERS: u8 = 13;
const SEALS: u8 = 14;
const ENDS: u8 = 15;
const A: Seat = Seat::new(0);
const B: Seat = Seat::new(1);

impl Game for Pile {
    type State = Vec<u8>;
    type Command = u8;
    type Event = String;
    type View = Vec<u8>;
    type Options = NoOptions;

    fn about(&self) -> About {
        About::new("pile", "Pile", 3..=3)
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<Vec<u8>, Refusal> {
        setup.dice().roll(6);
        Ok(Vec::new())
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        loop {
            if self.checkpoints {
                table.checkpoint();
            }
            let seat = [A, B][table.len() % 2];
            let Ok(number) = table.ask(seat, Add).await else { continue };
            table.push(number);
            match number {
                THROWS => _ = table.dice().roll(6),
                SHUFFLES => table.dice().shuffle(&mut [1, 2]),
                REVEALS => table.reveal(),
                WHISPERS => table.emit_to(seat, "psst".into()),
                SEALS => _ = table.ask_all(Seats::all(2), Add).await,
                ENDS => return table.drawn(),
                _ => {}
            }
        }
    }

    fn view(&self, pile: &Vec<u8>, _: Option<Seat>) -> Vec<u8> {
        pile.clone()
    }

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn fingerprint(&self, pile: &Vec<u8>, print: &mut Fingerprint) {
        print.add_all(pile.iter().copied());
    }

    fn taken_back(&self, seat: Seat) -> Option<String> {
        self.takebacks.then(|| format!("{seat} takes back"))
    }
}

struct Add;

impl Question<Pile> for Add {
    type Answer = u8;

    fn kind(&self) -> &str {
        "add"
    }

    fn choices(&self, _: &Vec<u8>, _: Seat) -> Vec<u8> {
        vec![1]
    }

    fn parse(&self, _: &Vec<u8>, _: Seat, number: &u8) -> Result<u8, Refusal> {
        Ok(*number)
    }
}

fn play(game: Pile, numbers: &[u8]) -> Match<Pile> {
    let mut game = Match::start(Arc::new(game), Terms::new(3, Seed::from_number(0))).unwrap();
    for number in numbers {
        game.apply(Input::Answer(game.waiting().iter().next().unwrap(), *number)).unwrap();
    }
    game
}

fn after(numbers: &[u8]) -> Match<Pile> {
    play(Pile { takebacks: true, checkpoints: true }, numbers)
}

/// The key with which a takeback is refused, which must change nothing.
fn refusal(game: &mut Match<Pile>, seat: Seat) -> String {
    let before = (game.seq(), game.fingerprint());
    let rejected = game.apply(Input::Takeback(seat)).unwrap_err();
    assert_eq!((game.seq(), game.fingerprint()), before);
    assert_eq!(game.check_takeback(seat), Err(rejected.clone()));
    if let Rejected::Refused(refusal) = rejected {
        refusal.key().into()
    } else {
        rejected.to_string()
    }
}

#[test]
fn a_takeback_is_one_more_entry_and_reopens_the_ask_under_its_seq() {
    for checkpoints in [true, false] {
        let mut game = play(Pile { takebacks: true, checkpoints }, &[1, 2, 3, 4]);
        assert_eq!(game.apply(Input::Takeback(A)), Ok(5));
        for game in [&game, &game.duplicate().unwrap()] {
            assert_eq!((game.seq(), game.view(None)), (5, vec![1, 2]));
            assert_eq!(game.ask(A).unwrap().id(), 5);
            assert_eq!(game.events(None).collect::<Vec<_>>(), ["0 takes back"]);
            assert_eq!(game.fingerprint(), after(&[1, 2]).fingerprint());
        }
        game.apply(Input::Answer(A, 7)).unwrap();
        let mut copy = game.duplicate().unwrap();
        assert_eq!(copy.ask(B).unwrap().id(), 6);
        assert_eq!(copy.apply(Input::Takeback(B)), Ok(7));
        assert_eq!(copy.view(None), [1]);
        copy.apply(Input::Takeback(A)).unwrap();
        assert_eq!(refusal(&mut copy, A), "nothing_to_take_back");
    }
}

#[test]
fn no_takeback_crosses_luck_or_a_secret_that_was_shown() {
    for shows in [THROWS, SHUFFLES, REVEALS, WHISPERS] {
        let mut game = after(&[1, shows, 3]);
        assert_eq!(refusal(&mut game, B), "takeback_reveals", "{shows}");
        game.apply(Input::Takeback(A)).unwrap();
        assert_eq!(game.view(None), [1, shows]);
        assert_eq!(refusal(&mut game, A), "takeback_reveals", "{shows}");
    }
}

#[test]
fn a_sealed_answer_can_be_taken_back_until_it_is_opened() {
    let mut game = after(&[SEALS, 1]);
    game.apply(Input::Takeback(A)).unwrap();
    assert_eq!(game.waiting(), Seats::all(2));
    assert_eq!(refusal(&mut after(&[SEALS, 1, 2]), B), "takeback_reveals");
}

#[test]
fn there_is_none_past_a_departure_after_the_end_in_a_fork_or_without_opting_in() {
    let mut game = after(&[1]);
    assert_eq!(refusal(&mut game.fork(A, Seed::from_number(1)).unwrap(), A), "no_takebacks");
    game.apply(Input::Leave(Seat::new(2))).unwrap();
    assert_eq!(refusal(&mut game, A), "takeback_reveals");
    assert_eq!(refusal(&mut after(&[ENDS]), A), "the match is over");
    let mut strict = play(Pile { takebacks: false, checkpoints: true }, &[1]);
    assert_eq!(refusal(&mut strict, A), "no_takebacks");
}

#[test]
fn a_takeback_from_a_checkpoint_leads_where_one_from_the_start_does() {
    let game = erased::erase(Pile { takebacks: true, checkpoints: true });
    let start = || game.clone().start(Terms::new(3, Seed::from_number(0))).unwrap();
    let (mut plain, mut quick, mut dice) = (start(), start(), Dice::new(Seed::from_number(1)));
    quick.keep_checkpoints();
    // Long runs of moves, and then of takebacks, which reach back past the checkpoints that are kept.
    for run in 0..30 {
        for _ in 0..dice.below(if run % 2 == 0 { 200 } else { 60 }) {
            let number = dice.below(THROWS.into()).to_string();
            let input = match run % 2 {
                0 => Input::Answer(plain.waiting().iter().next().unwrap(), number.as_str()),
                _ => Input::Takeback(Seat::new(dice.below(2) as u8)),
            };
            assert_eq!(quick.apply(input.clone()), plain.apply(input));
            assert_eq!(quick.fingerprint(), plain.fingerprint());
            assert_eq!([A, B].map(|it| quick.ask(it)), [A, B].map(|it| plain.ask(it)));
        }
    }
    assert!(plain.view(None).unwrap().get().len() > 500);
}
