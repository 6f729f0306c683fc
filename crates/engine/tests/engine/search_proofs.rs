//! What `search` proves, and what it keeps from one move to the next.

#![expect(unreachable_code, reason = "most of these toys end before `toy!` can draw them")]

use std::cell::Cell;
use std::sync::Arc;

use rondel_engine::erased::erase;
use rondel_engine::*;
use serde_json::Value;

use crate::toy::{NUMBER, Toy, toy};
use crate::{A, B, seats};

thread_local! {
    /// How often the rules have started on this thread, which is once for each fork.
    static STARTS: Cell<u32> = const { Cell::new(0) };
}

fn start(game: Toy, seed: u64) -> Match<Toy> {
    Match::start(Arc::new(game), Terms::new(2, Seed::from_number(seed))).unwrap()
}

fn decide(game: &Match<Toy>, luck: u64) -> Option<i64> {
    let mut dice = Dice::new(Seed::from_number(luck));
    SearchBot::with_budget(500, 10_000).decide(&mut Decision::new(game, A, &mut dice).unwrap())
}

const DEPTH: usize = 5;

/// What A gets, from -1 to 1, in the game that `line[0]` picks after the moves that follow it.
fn payoff(line: &[i64]) -> Option<i64> {
    let hash = Fingerprint::new().add_all(line.iter().copied()).finish();
    (line.len() > DEPTH || line.len() > 2 && hash.is_multiple_of(5))
        .then_some((hash / 5 % 3) as i64 - 1)
}

fn minimax(line: &[i64]) -> i64 {
    payoff(line).unwrap_or_else(|| {
        let values = (0..3).map(|next| minimax(&[line, &[next]].concat()));
        let best = if line.len() % 2 == 1 { values.max() } else { values.min() };
        best.unwrap()
    })
}

/// The moves stay in a local, so every position has the same view and the same fingerprint.
#[test]
fn it_plays_small_games_as_well_as_minimax_does() {
    for seed in 0..40 {
        let game = toy!(|table| {
            let mut line = vec![i64::from(table.dice().below(1 << 20))];
            (table.log, table.most) = (line.clone(), 2);
            loop {
                match payoff(&line) {
                    Some(0) => return table.drawn(),
                    Some(payoff) => return table.won_by(if payoff > 0 { A } else { B }),
                    None => line.push(table.ask([B, A][line.len() % 2], NUMBER).await.unwrap()),
                }
            }
        });
        let (mut game, search) = (start(game, seed), SearchBot::default());
        let mut line = game.state().log.clone();
        let rival: &dyn Bot<Toy> = if seed % 2 == 0 { &search } else { &RandomBot };
        let mut dice = Dice::new(Seed::from_number(seed));
        play_out(&mut game, &[&search, rival], &mut dice, 9, |_, input| {
            let (&Input::Answer(seat, chosen), before) = (input, minimax(&line)) else { panic!() };
            line.push(chosen);
            if seat == A || seed % 2 == 0 {
                assert_eq!(minimax(&line), before, "{line:?}");
            }
        })
        .unwrap();
    }
}

#[test]
fn it_stops_at_a_proved_win_and_takes_the_quickest() {
    let game = toy!(|table| {
        STARTS.set(STARTS.get() + 1);
        while table.ask(A, NUMBER).await.unwrap() != 6 {}
        return table.won_by(A);
    });
    let game = start(game, 0);
    for luck in 0..5 {
        STARTS.set(0);
        assert_eq!((decide(&game, luck), STARTS.get()), (Some(6), 10));
    }
}

#[test]
fn a_lucky_win_proves_nothing() {
    let game = toy!(|table| {
        let needed = if table.ask(A, NUMBER).await.unwrap() == 3 { 2 } else { 5 };
        let is_won = table.dice().roll(6) >= needed;
        return table.won_by(if is_won { A } else { B });
    });
    let game = start(game, 0);
    assert!((0..10).all(|luck| decide(&game, luck) == Some(3)));
}

#[test]
fn a_win_against_one_sealed_answer_proves_nothing() {
    // Anything but 3 wins only if B, who has no reason to, answers 0 or 1.
    let game = toy!(|table| {
        let answers = table.ask_all(seats([A, B]), NUMBER).await.unwrap();
        if answers[0].1 != 3 {
            return table.won_by(if answers[1].1 < 2 { A } else { B });
        }
    });
    let game = start(game, 0);
    assert!((0..10).all(|luck| decide(&game, luck) == Some(3)));
}

/// A, B and A each name one of four numbers, and it is drawn.
fn three_moves() -> Toy {
    toy!(|table| {
        STARTS.set(STARTS.get() + 1);
        table.most = 3;
        for seat in [A, B, A] {
            table.ask(seat, NUMBER).await.unwrap();
        }
    })
}

#[test]
fn it_does_not_prove_again_what_it_proved_a_move_ago() {
    let (mut game, mut forks) = (start(three_moves(), 0), Vec::new());
    let (search, mut dice) = (SearchBot::default(), Dice::new(Seed::from_number(0)));
    STARTS.set(0);
    play_out(&mut game, &[&search, &search], &mut dice, 9, |_, _| forks.push(STARTS.take()))
        .unwrap();
    assert!(forks[0] >= 64 && forks[1] >= 16, "B has no use of A's tree: {forks:?}");
    assert_eq!(forks[2], 0);
}

#[test]
fn a_server_keeps_the_tree_unless_the_match_has_moved_on_meanwhile() {
    for (is_overtaken, forks) in [(false, 0), (true, 4)] {
        let terms = Terms::<()>::new(2, Seed::from_number(0)).options(Value::Null);
        let mut game = erase(three_moves()).start(terms).unwrap();
        let job = game.bot_job(Some("search"), A);
        let command = game.bot_command("search", A).unwrap().unwrap();
        if is_overtaken {
            game.answer(A, &command).unwrap();
            job().unwrap();
        } else {
            game.answer(A, &job().unwrap().unwrap()).unwrap();
        }
        assert!(game.answer(B, "9").is_err(), "a command that is refused is no move");
        game.answer(B, "1").unwrap();
        let job = game.bot_job(Some("search"), A);
        STARTS.set(0);
        assert!(job().unwrap().is_some());
        assert_eq!(STARTS.get() - 1, forks, "the first start is that of the copy");
    }
}

/// A race to 25: 0 banks the points at risk and one more, and 1 throws for more, losing them on a one.
/// The log has the two scores and the points at risk.
fn push_your_luck() -> Toy {
    toy!(|table| {
        (table.log, table.most) = (vec![0; 3], 1);
        let mut place: usize = 0;
        loop {
            let banks = table.ask([A, B][place], NUMBER).await.unwrap() == 0;
            let die = if banks { 1 } else { i64::from(table.dice().roll(6)) };
            let risked = table.log[2] + die;
            table.log[place] += if banks { risked } else { 0 };
            if table.log[place] >= 25 {
                return table.won_by([A, B][place]);
            }
            table.log[2] = if die == 1 { 0 } else { risked };
            place = if die == 1 { 1 - place } else { place };
        }
    })
}

/// It banks at 20, or to win.
struct Banker;

impl Bot<Toy> for Banker {
    fn name(&self) -> &str {
        "banker"
    }

    fn decide(&self, decision: &mut Decision<'_, Toy>) -> Option<i64> {
        let log = decision.view();
        Some(i64::from(log[2] < 20 && log[decision.seat().index()] + log[2] < 24))
    }
}

/// A search whose playouts bank at every turn wins about a quarter.
#[test]
fn in_a_game_of_luck_the_move_that_ends_every_match_is_not_taken_for_a_threat() {
    let (search, mut won) = (SearchBot::with_budget(150, 15_000), 0);
    for seed in 0..100_u64 {
        let (mut game, seat) = (start(push_your_luck(), seed), Seat::new((seed % 2) as u8));
        let mut bots: [&dyn Bot<Toy>; 2] = [&Banker; 2];
        bots[seat.index()] = &search;
        let mut dice = Dice::new(Seed::from_number(seed).derive("bots", 0));
        play_out(&mut game, &bots, &mut dice, 1_000, |_, _| {}).unwrap();
        won += u32::from(game.outcome().unwrap().winners().contains(seat));
    }
    assert!(won >= 36, "{won} of 100");
}
