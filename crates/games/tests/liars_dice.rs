//! Liar's Dice.

use std::sync::Arc;

use rondel_engine::testkit::Kit;
use rondel_engine::*;
use rondel_games::liars_dice::{Command, LiarsDice, Options, Steady, Strong, odds};
use serde_json::{Value, json};

const A: Seat = Seat::new(0);
const B: Seat = Seat::new(1);
const C: Seat = Seat::new(2);
const CALL: Command = Command::Call {};

fn bid(count: u8, face: u8) -> Command {
    Command::Bid { count, face }
}

/// Each word is a seat's first throw.
fn table(hands: &str, ones_wild: bool) -> Match<LiarsDice> {
    let hands: Vec<_> = hands.split(' ').collect();
    let dice: Vec<u32> = hands.concat().chars().map(|die| die.to_digit(10).unwrap()).collect();
    let terms = Terms::<()>::new(hands.len() as u8, Seed::from_number(0))
        .options(Options { dice_each: hands[0].len() as u8, ones_wild })
        .practice(Practice::new(None, dice));
    Match::start(Arc::new(LiarsDice), terms).unwrap()
}

fn turn(game: &Match<LiarsDice>) -> Seat {
    game.waiting().iter().next().unwrap()
}

fn play(mut game: Match<LiarsDice>, commands: &[Command]) -> Match<LiarsDice> {
    for command in commands {
        game.apply(Input::Answer(turn(&game), *command)).unwrap();
    }
    game
}

fn counts(game: &Match<LiarsDice>) -> Vec<u8> {
    game.view(None).counts.values().copied().collect()
}

fn events(game: &Match<LiarsDice>, viewer: Option<Seat>) -> Value {
    json!(Vec::from_iter(game.events(viewer)))
}

#[test]
fn dice_are_thrown_seat_by_seat_and_shown_to_their_owner_alone() {
    let game = table("31 64 25", true);
    let dice = [Some(A), Some(B), Some(C), None].map(|viewer| game.view(viewer).dice);
    assert_eq!(json!(dice), json!([[3, 1], [6, 4], [2, 5], null]));
    let began = json!({"type": "round_began", "round": 1, "counts": [2, 2, 2]});
    let threw = json!({"type": "threw", "seat": 1, "dice": [6, 4]});
    assert_eq!(events(&game, Some(B)), json!([began, threw]));
    assert_eq!(events(&game, None), json!([began]));
    assert_eq!(turn(&game), A);
}

#[test]
fn whoever_was_wrong_loses_a_die_and_opens() {
    for (ones_wild, claim, found, loser, left) in [
        (true, bid(3, 4), 3, B, [2, 1, 2]),
        (true, bid(4, 4), 3, A, [1, 2, 2]),
        (false, bid(3, 4), 2, A, [1, 2, 2]),
        (true, bid(2, 1), 1, A, [1, 2, 2]),
    ] {
        let game = play(table("41 64 25", ones_wild), &[claim, CALL]);
        let showdown = game.view(None).showdown.unwrap();
        assert_eq!((showdown.found, showdown.loser, turn(&game)), (found, loser, loser));
        assert_eq!(counts(&game), left);
        assert_eq!(events(&game, None)[0]["hands"], json!([[4, 1], [6, 4], [2, 5]]));
        assert!(game.view(None).bids.is_empty());
    }
}

#[test]
fn a_showdown_names_the_other_face_that_counted() {
    for (ones_wild, face, wild) in [(true, 4, Some(1)), (true, 1, None), (false, 4, None)] {
        let game = play(table("41 64", ones_wild), &[bid(1, face), CALL]);
        assert_eq!(game.view(None).showdown.unwrap().wild, wild);
    }
}

#[test]
fn a_seat_without_dice_is_out_and_the_last_with_any_wins() {
    let game = play(table("2 3 4", true), &[bid(1, 2), bid(3, 6), CALL]);
    assert_eq!((counts(&game), turn(&game)), (vec![1, 0, 1], C));
    assert_eq!(events(&game, None)[1], json!({"type": "out", "seat": 1}));
    let held = game.view(Some(C)).dice.unwrap()[0];
    assert_eq!(play(game, &[bid(1, held), CALL]).outcome().unwrap().ranks(), [2, 3, 1]);
}

#[test]
fn the_choices_are_exactly_the_legal_commands() {
    for (bids, listed) in [(vec![], 24), (vec![bid(2, 4)], 15), (vec![bid(4, 6)], 1)] {
        let game = play(table("22 33", true), &bids);
        let ask = game.ask(turn(&game)).unwrap();
        let all = (0..9).flat_map(|count| (0..9).map(move |face| bid(count, face)));
        let legal: Vec<_> =
            [CALL].into_iter().chain(all).filter(|it| ask.check(it).is_ok()).collect();
        assert_eq!((ask.choices(), legal.len()), (legal, listed));
        assert_eq!(ask.default(), Some(if bids.is_empty() { bid(1, 1) } else { CALL }));
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (bids, command, key, params) in [
        (vec![], CALL, "nothing_to_call", json!({})),
        (vec![], bid(1, 7), "no_such_face", json!({"face": 7})),
        (vec![], bid(5, 2), "count_out_of_range", json!({"most": 4})),
        (vec![bid(2, 4)], bid(2, 4), "not_a_raise", json!({"count": 2, "face": 4})),
    ] {
        let game = play(table("22 33", true), &bids);
        let refusal = game.ask(turn(&game)).unwrap().check(&command).unwrap_err();
        assert_eq!((refusal.key(), json!(refusal.params())), (key, params));
    }
    assert!(serde_json::from_value::<Command>(json!({"type": "call", "count": 1})).is_err());
    for dice_each in [0, 7] {
        let options = Options { dice_each, ones_wild: true };
        let terms = Terms::<()>::new(2, Seed::from_number(0)).options(options);
        let refusal = Match::start(Arc::new(LiarsDice), terms).err().unwrap();
        assert!(refusal.to_string().contains("dice_each must be 1 to 6"));
    }
}

#[test]
fn a_resignation_voids_the_round_and_shows_its_dice() {
    for (leaver, opener, left) in [(A, B, [0, 2, 2]), (B, C, [2, 0, 2])] {
        let mut game = play(table("41 64 25", true), &[bid(2, 4)]);
        let seq = game.apply(Input::Leave(leaver)).unwrap();
        assert_eq!((counts(&game), game.ask(opener).unwrap().id()), (left.to_vec(), seq));
        assert_eq!(events(&game, None)[0]["hands"], json!([[4, 1], [6, 4], [2, 5]]));
        assert_eq!((game.view(None).round, game.view(None).bids), (2, vec![]));
    }
}

#[test]
fn the_odds_agree_with_a_count_of_every_throw() {
    for ones_wild in [true, false] {
        let view = table("14 22 22", ones_wild).view(Some(A));
        for (count, face) in (1..=6).flat_map(|count| (1..=6).map(move |face| (count, face))) {
            let is_true = |throw: &u32| {
                let others = [1, 6, 36, 216].map(|place| (throw / place % 6 + 1) as u8);
                let dice = others.into_iter().chain([1, 4]);
                dice.filter(|die| *die == face || ones_wild && *die == 1).count() >= count.into()
            };
            let counted = (0..1296).filter(is_true).count() as u32;
            assert_eq!(odds(&view, count, face), counted * 1000 / 1296);
        }
    }
    let largest = table(&["222222"; 6].join(" "), true).view(None);
    assert_eq!([1, 36].map(|count| odds(&largest, count, 2)), [999, 0]);
}

#[test]
fn steady_calls_a_wild_bid_and_raises_one_that_it_holds() {
    let decide = |claim| {
        let (game, mut dice) =
            (play(table("222 555", true), &[claim]), Dice::new(Seed::from_number(0)));
        Steady.decide(&mut Decision::new(&game, B, &mut dice).unwrap()).unwrap()
    };
    assert_eq!([bid(3, 6), bid(6, 6), bid(3, 5)].map(decide), [CALL, CALL, bid(4, 5)]);
}

#[test]
fn steady_beats_random_from_either_seat() {
    let wins = (0..200).filter(|number| {
        let seed = Seed::from_number(*number);
        let mut game = Match::start(Arc::new(LiarsDice), Terms::new(2, seed)).unwrap();
        let seat = Seat::new(*number as u8 % 2);
        let mut bots: [&dyn Bot<LiarsDice>; 2] = [&RandomBot; 2];
        bots[seat.index()] = &Steady;
        play_out(&mut game, &bots, &mut Dice::new(seed.derive("bots", 0)), 1000, |_, _| {})
            .unwrap();
        game.outcome().unwrap().winners().contains(seat)
    });
    let wins = wins.count();
    assert!(wins >= 190, "{wins} of 200");
}

/// The chance that `strong`, whose turn it is, makes a move of that kind.
fn chance(game: &Match<LiarsDice>, is_counted: impl Fn(Command) -> bool) -> f32 {
    let moves = Strong::chances(&game.view(Some(turn(game))), turn(game));
    moves.into_iter().filter(|(command, _)| is_counted(*command)).map(|(_, chance)| chance).sum()
}

#[test]
fn strong_answers_the_same_bid_by_what_was_bid_before_it() {
    let doubt = |first| {
        let game = play(table("22222 23466", true), &[first, bid(2, 6), bid(3, 5)]);
        chance(&game, |command| command == CALL)
    };
    let (same, other) = (doubt(bid(2, 5)), doubt(bid(2, 3)));
    assert!((other - same).abs() > 0.1, "{same} and {other}");
}

#[test]
fn strong_opens_on_faces_that_it_lacks_too() {
    let (mut bluffs, mut dice) = (0.0, Dice::new(Seed::from_number(0)));
    for _ in 0..200 {
        let hand = String::from_iter((0..5).map(|_| dice.roll(6).to_string()));
        let is_bluff = |command| match command {
            Command::Bid { face, .. } => !hand.contains(&face.to_string()),
            Command::Call {} => false,
        };
        bluffs += chance(&table(&format!("{hand} 22222"), false), is_bluff) / 200.0;
    }
    // A face is missing from 40% of hands, so an opening at that rate would give nothing away.
    assert!((0.2..0.45).contains(&bluffs), "{bluffs}");
}

#[test]
fn strong_calls_what_cannot_be_true_and_never_what_it_holds() {
    let doubt = |claim| chance(&play(table("222 551", true), &[claim]), |it| it == CALL);
    assert_eq!([bid(5, 4), bid(6, 6), bid(3, 5)].map(doubt), [1.0, 1.0, 0.0]);
    assert_eq!(chance(&play(table("6 6", true), &[bid(2, 6)]), |it| it == CALL), 1.0);
}

#[test]
fn strong_has_legal_moves_at_every_table_after_any_bids() {
    for (seats, dice_each) in (2..=6).flat_map(|seats| (1..=6).map(move |each| (seats, each))) {
        let options = Options { dice_each, ones_wild: (seats + dice_each) % 3 > 0 };
        let terms = Terms::<()>::new(seats, Seed::from_number(dice_each.into())).options(options);
        let mut game = Match::start(Arc::new(LiarsDice), terms).unwrap();
        let bots = [&Strong as &dyn Bot<LiarsDice>, &RandomBot].repeat(3);
        play_out(&mut game, &bots, &mut Dice::new(Seed::from_number(0)), 60, |game, _| {
            let Some(ask) = game.waiting().iter().next().and_then(|it| game.ask(it)) else {
                return;
            };
            let legal = chance(game, |command| ask.check(&command).is_ok());
            assert!((legal - 1.0).abs() < 0.001, "{seats} seats, {options:?}: {legal}");
        })
        .unwrap();
    }
}

#[test]
fn a_guess_is_plausible_by_the_bids_of_the_others() {
    let weigh =
        |hands, bids: &[Command]| LiarsDice.plausibility(play(table(hands, true), bids).state(), B);
    let bids = [bid(1, 4)];
    assert!(weigh("445 222", &bids) > weigh("456 222", &bids));
    assert!(weigh("456 222", &bids) > weigh("356 222", &bids));
    assert!(weigh("356 222", &bids) > Some(0.0), "it may be a bluff");
    assert_eq!(weigh("445 222", &bids), weigh("445 444", &[bid(1, 4), bid(1, 6)]));
    assert_eq!(weigh("445 222", &[]), None);
}

/// It raises as little as it can, whatever its dice are.
struct Creeper;

impl Bot<LiarsDice> for Creeper {
    fn name(&self) -> &str {
        "creeper"
    }

    fn decide(&self, decision: &mut Decision<'_, LiarsDice>) -> Option<Command> {
        decision.ask().choices().get(1).copied()
    }
}

#[test]
fn the_tree_that_search_keeps_has_nothing_of_the_other_hand() {
    let round = |hands| {
        let (mut game, mut moves) = (table(hands, true), Vec::new());
        let bots: [&dyn Bot<LiarsDice>; 2] = [&SearchBot::with_budget(200, 10_000), &Creeper];
        play_out(&mut game, &bots, &mut Dice::new(Seed::from_number(1)), 7, |_, input| {
            moves.push(input.clone());
        })
        .unwrap();
        moves.truncate(
            moves.iter().position(|it| *it == Input::Answer(A, CALL)).map_or(7, |at| at + 1),
        );
        moves
    };
    let first = round("11666 22222");
    assert!(first.len() >= 3, "{first:?}");
    assert_eq!(first, round("11666 66665"));
}

#[test]
fn it_passes_the_test_kit() {
    Kit::new(LiarsDice).matches(5).run().unwrap();
    Kit::new(LiarsDice).options(Options { dice_each: 2, ones_wild: false }).run().unwrap();
}

#[test]
fn frozen_journals_replay() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/liars_dice");
    Kit::new(LiarsDice).matches(3).frozen(folder).unwrap();
}
