//! Small tournaments whose answers can be worked out on paper.

use Place::{Forfeit, Rank};

use super::*;

fn table(round: u32, number: u32, seats: &[usize], places: &[Place]) -> Table {
    Table { round, number, game: 1, seats: seats.to_vec(), places: Some(places.to_vec()) }
}

fn ranks(standings: &[Standing]) -> Vec<(usize, u32)> {
    standings.iter().map(|standing| (standing.entrant, standing.rank)).collect()
}

#[test]
fn a_game_scores_the_share_of_the_table_that_was_beaten() {
    let points = |places: &[Place]| table(1, 1, &[0, 1, 2, 3][..places.len()], places).points();
    assert_eq!(points(&[Rank(2), Rank(1)]), Some(vec![0.0, 1.0]));
    assert_eq!(points(&[Rank(1), Rank(1)]), Some(vec![0.5, 0.5]));
    assert_eq!(points(&[Forfeit, Forfeit]), Some(vec![0.0, 0.0]));
    assert_eq!(points(&[Rank(1), Rank(2), Rank(2), Forfeit]), Some(vec![1.0, 0.5, 0.5, 0.0]));
}

#[test]
fn a_swiss_breaks_ties_by_opponents_and_a_round_robin_by_the_game_between() {
    let wins = [(1, [0, 1]), (1, [2, 3]), (2, [2, 0]), (2, [1, 4]), (3, [5, 0]), (3, [5, 2])];
    let mut run = Run::new(plan(SWISS, 2, 2), 6);
    for (number, (round, seats)) in (1..).zip(wins) {
        run.tables.push(table(round, number, &seats, &[Rank(1), Rank(2)]));
    }
    let standings = run.view().standings();
    let figures =
        standings.iter().map(|it| (it.entrant, it.points, it.buchholz, it.sonneborn_berger));
    let expected = [
        (5, 2.0, 3.0, 3.0),
        (2, 2.0, 3.0, 1.0),
        (0, 1.0, 5.0, 1.0),
        (1, 1.0, 1.0, 0.0),
        (3, 0.0, 2.0, 0.0),
        (4, 0.0, 1.0, 0.0),
    ];
    assert_eq!(figures.collect::<Vec<_>>(), expected);

    run.plan.format = Format::RoundRobin;
    let standings = run.view().standings();
    assert_eq!(ranks(&standings), [(5, 1), (2, 2), (0, 3), (1, 4), (3, 5), (4, 5)]);
    assert_eq!((standings[0].head_to_head, standings[1].head_to_head), (1.0, 0.0));
}

#[test]
fn a_swiss_opens_with_the_top_half_against_the_bottom_and_a_bye_for_the_last() {
    let mut run = Run::new(plan(SWISS, 2, 2), 7);
    run.step(by_seed);
    let seats: Vec<_> = run.tables.iter().map(|table| table.seats.clone()).collect();
    assert_eq!(seats, [vec![0, 3], vec![4, 1], vec![2, 5], vec![6]]);
    assert_eq!(run.view().standings().iter().find(|it| it.entrant == 6).unwrap().points, 1.0);
}

#[test]
fn a_late_entrant_plays_at_once() {
    let mut run = Run::new(plan(SWISS, 2, 2), 4);
    run.step(by_seed);
    run.entrants.push(Entrant { first_round: 2, active: true });
    run.step(by_seed);
    assert_eq!(run.groups(2).last().unwrap(), &[3]);
}

#[test]
fn tables_shrink_evenly_before_anybody_has_a_bye() {
    for (least, count, expected) in
        [(2, 9, &[3, 3, 3][..]), (3, 10, &[4, 3, 3]), (3, 5, &[4, 1]), (4, 10, &[4, 4, 1, 1])]
    {
        let mut run = Run::new(plan(SWISS, 4, least), count);
        run.step(by_seed);
        assert_eq!(run.groups(1).iter().map(Vec::len).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn as_many_games_as_seats_give_everyone_every_seat() {
    for format in [Format::RoundRobin, SWISS, Format::Knockout] {
        let mut run = Run::new(Plan { games: 3, ..plan(format, 3, 3) }, 9);
        run.finish(by_seed);
        assert_eq!(run.seat_imbalance(), 0);
    }
}

#[test]
fn an_upset_takes_the_beaten_seeds_place_in_the_bracket() {
    let mut run = Run::new(plan(Format::Knockout, 2, 2), 7);
    let standings = run.finish(|who| Rank(if who == 6 { 0 } else { who as u32 + 1 }));
    assert_eq!(run.groups(1), [vec![0], vec![1, 6], vec![2, 5], vec![3, 4]]);
    assert_eq!(run.groups(2), [[0, 3], [2, 6]]);
    assert_eq!(ranks(&standings), [(6, 1), (0, 2), (2, 3), (3, 3), (1, 5), (4, 5), (5, 5)]);
}

#[test]
fn a_drawn_knockout_table_is_played_twice_more_and_then_goes_to_the_better_seed() {
    let mut run = Run::new(plan(Format::Knockout, 2, 2), 2);
    assert_eq!(ranks(&run.finish(|_| Rank(1))), [(0, 1), (1, 2)]);
    let games: Vec<_> = run.tables.iter().map(|it| (it.round, it.game, it.seats[0])).collect();
    assert_eq!(games, [(1, 1, 0), (1, 2, 1), (1, 3, 0)]);

    run.tables.truncate(1);
    assert!(run.view().standings().iter().all(|standing| standing.out_in.is_none()));
    assert_eq!(ranks(&run.finish(|who| Rank(2 - who as u32))), [(1, 1), (0, 2)]);
    assert_eq!(run.tables.len(), 2);
}

#[test]
fn a_deciding_game_seats_those_who_are_level_and_no_more_than_the_game_needs() {
    for (least, expected) in [(2, &[1, 2][..]), (3, &[0, 1, 2])] {
        let mut run = Run::new(plan(Format::Knockout, 4, least), 4);
        run.step(|who| Rank([3, 1, 1, 4][who]));
        let standings = run.finish(|who| Rank([1, 3, 2, 1][who]));
        let mut seated = run.tables[1].seats.clone();
        seated.sort_unstable();
        assert_eq!(seated, expected);
        assert_eq!(ranks(&standings), [(2, 1), (1, 2), (0, 3), (3, 4)]);
    }
}

#[test]
fn nobody_goes_on_from_a_table_that_all_forfeit() {
    let mut run = Run::new(plan(Format::Knockout, 2, 2), 4);
    let standings = run.finish(|who| if who % 3 == 0 { Forfeit } else { by_seed(who) });
    assert_eq!(ranks(&standings), [(1, 1), (2, 2), (0, 3), (3, 3)]);
    assert_eq!((run.round(), standings[2].forfeits), (1, 1));
}
