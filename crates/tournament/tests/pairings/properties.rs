//! What holds for any number of entrants.

use super::*;

fn cases() -> u64 {
    std::env::var("RONDEL_PAIRING_CASES").map_or(400, |text| text.parse().unwrap())
}

#[test]
fn a_round_robin_of_pairs_has_each_meeting_once_in_the_fewest_rounds() {
    for count in 2..=41 {
        let mut run = Run::new(plan(Format::RoundRobin, 2, 2), count);
        let expected = run.view().rounds();
        let standings = run.finish(by_seed);
        assert_eq!((run.round(), expected), ((count - 1 + count % 2) as u32, run.round()));
        assert_eq!(
            run.meetings().into_values().collect::<Vec<_>>(),
            vec![1; count * (count - 1) / 2]
        );
        assert!(run.seat_imbalance() <= 1, "{count}");
        for (at, standing) in standings.iter().enumerate() {
            assert_eq!((standing.entrant, standing.points), (at, (count - 1 - at) as f64));
            assert_eq!(standing.byes as usize, count % 2);
        }
    }
}

#[test]
fn a_round_robin_of_larger_tables_has_every_meeting_and_shares_out_byes_and_seats() {
    for (size, least) in [(3, 2), (3, 3), (4, 2), (4, 4), (6, 3)] {
        for count in least..=26 {
            let mut run = Run::new(plan(Format::RoundRobin, size, least), count);
            let fewest = run.view().rounds();
            let standings = run.finish(by_luck(count));
            let case = format!("{count} at tables of {least} to {size}, {} rounds", run.round());
            assert_eq!(run.meetings().len(), count * (count - 1) / 2, "{case}");
            assert!((fewest..=2 * fewest + 1).contains(&run.round()), "{case}");
            assert!(spread(standings.iter().map(|it| it.byes).collect()) <= 2, "{case}");
            assert!(least < size || run.seat_imbalance() <= 3, "{case}");
        }
    }
}

#[test]
fn a_swiss_of_pairs_has_no_rematch_no_second_bye_and_even_seats() {
    for count in (2..=130).chain([257, 1000]) {
        let mut run = Run::new(plan(SWISS, 2, 2), count);
        let standings = run.finish(by_luck(count));
        assert_eq!(run.round(), (count as f64).log2().ceil() as u32);
        assert!(run.meetings().values().all(|times| *times == 1), "{count}");
        assert!(standings.iter().all(|standing| standing.byes <= 1), "{count}");
        assert!(run.seat_imbalance() <= 2, "{count}");
    }
}

/// While each has met fewer than half of the others, a round with no rematch exists (Dirac).
#[test]
fn a_long_swiss_looks_as_far_as_it_must_to_avoid_a_rematch() {
    for count in [6, 20, 34, 66, 100] {
        let rounds = Some(count as u32 / 2);
        let mut run = Run::new(plan(Format::Swiss { rounds }, 2, 2), count);
        run.finish(by_seed);
        assert_eq!(run.meetings().len(), count * count / 4, "{count}");
    }
}

#[test]
fn a_swiss_of_a_power_of_two_pairs_equal_scores_and_leaves_one_unbeaten() {
    for count in [4, 16, 64, 256] {
        let mut run = Run::new(plan(SWISS, 2, 2), count);
        run.step(by_seed);
        run.step(by_seed);
        for pair in run.groups(2) {
            assert_eq!(pair[0] < count / 2, pair[1] < count / 2);
        }
        let standings = run.finish(by_seed);
        assert_eq!(standings.iter().filter(|standing| standing.losses == 0).count(), 1);
    }
}

#[test]
fn a_swiss_of_larger_tables_has_no_rematch_in_a_large_field() {
    for count in [64, 65, 66, 67, 150] {
        let mut run = Run::new(plan(SWISS, 4, 3), count);
        let standings = run.finish(by_luck(count));
        assert!(run.meetings().values().all(|times| *times == 1), "{count}");
        assert!(standings.iter().all(|standing| standing.byes == 0));
    }
}

#[test]
fn a_knockout_ends_in_a_final_between_the_best_and_never_brings_anybody_back() {
    for (size, least) in [(2, 2), (3, 2), (3, 3), (4, 2), (4, 4), (5, 5), (6, 3)] {
        for count in least..=70 {
            let mut run = Run::new(plan(Format::Knockout, size, least), count);
            let expected = run.view().rounds();
            let standings = run.finish(by_seed);
            let case = format!("{count} at tables of {least} to {size}");
            assert_eq!(run.round(), expected, "{case}");
            assert_eq!(run.groups(expected).len(), 1, "{case}");
            let top: Vec<_> = standings[..2].iter().map(|it| (it.entrant, it.rank)).collect();
            assert_eq!(top, [(0, 1), (1, 2)], "{case}");
            assert_eq!(standings.iter().filter(|it| it.out_in.is_none()).count(), 1, "{case}");
            for round in 1..expected {
                let before = run.groups(round).concat();
                assert!(run.groups(round + 1).concat().iter().all(|who| before.contains(who)));
            }
            if size == 2 {
                assert_eq!(run.meetings().len(), count - 1);
                assert!(run.tables.iter().all(|table| table.round == 1 || !table.is_bye()));
            }
        }
    }
}

#[test]
fn any_tournament_ends_soundly_whoever_comes_goes_or_forfeits() {
    for seed in 0..cases() {
        println!("seed {seed}");
        let mut luck = fastrand::Rng::with_seed(seed);
        let long = Format::Swiss { rounds: Some(luck.u32(1..12)) };
        let format = [Format::RoundRobin, SWISS, long, Format::Knockout][luck.usize(..4)];
        let table_size = [2, 2, 3, 4, 7][luck.usize(..5)];
        let (least_seats, games) = (luck.usize(2..=table_size), luck.u32(1..=3));
        let mut run = Run::new(Plan { format, table_size, least_seats, games }, luck.usize(..24));
        let mut results = luck.fork();
        let mut place = |_| match results.u32(..5) {
            0 => Place::Forfeit,
            rank => Place::Rank(rank),
        };
        while run.step(&mut place) {
            let who = luck.usize(..run.entrants.len());
            match luck.u32(..6) {
                _ if run.round() > 12 => {}
                0 => run.entrants.push(Entrant { first_round: run.round() + 1, active: true }),
                1 | 2 => run.entrants[who].active ^= true,
                _ => {}
            }
            let mut shuffled = run.tables.clone();
            luck.shuffle(&mut shuffled);
            assert_eq!(Tournament { tables: &shuffled, ..run.view() }.next(), run.view().next());
        }
        check_the_end(&run);
    }
}

fn check_the_end(run: &Run) {
    assert_eq!(run.view().rounds(), run.round());
    let standings = run.view().standings();
    let listed: BTreeSet<_> = standings.iter().map(|standing| standing.entrant).collect();
    assert_eq!((listed.len(), standings.len()), (run.entrants.len(), run.entrants.len()));
    assert!(standings.is_sorted_by_key(|standing| standing.rank));
    for standing in &standings {
        let games = run.tables.iter().filter(|table| !table.is_bye());
        let points = games.filter_map(|table| {
            let seat = table.seats.iter().position(|who| *who == standing.entrant)?;
            Some(table.points()?[seat])
        });
        let points: Vec<_> = points.collect();
        assert_eq!(standing.played as usize, points.len());
        assert_eq!(standing.played, standing.wins + standing.draws + standing.losses);
        assert!(standing.byes > 0 || (standing.points - points.iter().sum::<f64>()).abs() < 1e-9);
    }
    if run.plan.format != Format::Knockout {
        assert!(standings.is_sorted_by(|a, b| a.points >= b.points));
    }
    let active: Vec<_> = (0..run.entrants.len()).filter(|who| run.entrants[*who].active).collect();
    if run.plan.format == Format::RoundRobin && active.len() >= run.plan.least_seats {
        let meetings = run.meetings();
        for (at, one) in active.iter().enumerate() {
            assert!(active[at + 1..].iter().all(|other| meetings.contains_key(&(*one, *other))));
        }
        assert!(run.plan.table_size > 2 || meetings.values().all(|times| *times == 1));
    }
}
