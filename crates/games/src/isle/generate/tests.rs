use std::collections::BTreeSet;

use super::*;
use crate::isle::Map;
use crate::isle::map::Kind;

const BRIEF: &[Stage] = &[Stage { maps: 4, games: 3 }, Stage { maps: 2, games: 4 }];

fn brief(seed: u32) -> Search {
    Search { stages: BRIEF, ..Search::new(seed, Size::Small) }
}

fn file(game: &Arc<dyn AnyGame>) -> String {
    game.source().unwrap().to_owned()
}

fn finish(search: &mut Search) -> String {
    file(&std::iter::repeat_with(|| search.step()).flatten().next().unwrap())
}

/// `candidate` has already had the map's file read and checked.
fn assert_well_made(map: &Map, size: Size) {
    let (squares, forks) = match size {
        Size::Small => (35..=43, 1),
        Size::Medium => (50..=62, 2),
        Size::Large => (69..=87, 3),
    };
    assert!(squares.contains(&map.squares.len()));
    assert_eq!(map.squares.iter().filter(|space| space.to.len() > 1).count(), forks);
    for (one, other) in map.all().flat_map(|one| map.all().map(move |other| (one, other))) {
        let ([x, y], [other_x, other_y]) = (map.space(one).at, map.space(other).at);
        let touch = x.abs_diff(other_x) + y.abs_diff(other_y) == 1;
        assert_eq!(touch, map.apart(one, other) == 1, "{one} and {other}");
    }
    for street in &map.streets {
        assert!((3..=5).contains(&street.plots.len()));
        assert!(street.plots.windows(2).all(|pair| map.space(pair[0]).to.contains(&pair[1])));
    }
    let names = map.streets.iter().flat_map(|street| [&street.name, &street.translations["zh"]]);
    assert_eq!(names.collect::<BTreeSet<_>>().len(), 2 * map.streets.len());
    assert!(map.streets.iter().map(|street| street.price).collect::<BTreeSet<_>>().len() >= 5);
    for kind in [Kind::Well, Kind::Chest] {
        assert!(map.squares.iter().any(|space| space.kind == kind));
    }
    for branch in [0, 1] {
        let mut lap = vec![map.the(Kind::Harbour)];
        while lap.len() == 1 || lap.last() != lap.first() {
            assert!(lap.len() <= map.squares.len(), "a lap misses the harbour");
            let roads = &map.space(*lap.last().unwrap()).to;
            lap.push(roads[branch % roads.len()]);
        }
        for kind in [Kind::Bank, Kind::Shop] {
            assert!(lap.iter().any(|square| map.space(*square).kind == kind));
        }
    }
}

#[test]
fn every_seed_gives_a_sound_map_of_its_own() {
    let mut files = BTreeSet::new();
    for size in Size::ALL {
        for seed in (0..60).chain([u32::MAX]) {
            let isle = candidate(seed, size, 0);
            println!("seed {seed}, {}", size.name());
            assert_well_made(&isle.map, size);
            assert!(files.insert(isle.source));
        }
    }
}

#[test]
fn a_seed_gives_the_same_file_however_the_work_is_sliced() {
    let whole = finish(&mut brief(7));
    let (mut search, mut other) = (brief(7), brief(8));
    let (mut left, mut made) = (search.steps(), None);
    for slice in [1, 5, 2, 9, 3] {
        assert!(made.is_none());
        let work = || (0..slice).filter_map(|_| search.step()).last();
        made = std::thread::scope(|scope| scope.spawn(work).join().unwrap());
        other.step();
        left -= slice;
    }
    assert_eq!((left, file(&made.unwrap())), (0, whole.clone()));
    assert_ne!(finish(&mut other), whole);
}

#[test]
fn each_stage_keeps_the_best_scores() {
    let mut kept = BTreeSet::new();
    for seed in 0..4 {
        let score = |number: &usize, games| {
            let (isle, mut results) =
                (Arc::new(candidate(seed, Size::Small, *number)), TrialResults::default());
            (0..games).for_each(|game| {
                results.play(&isle, Seed::from_number(seed.into()).derive("trial", game));
            });
            results.score()
        };
        let mut numbers = [0, 1, 2, 3];
        numbers.sort_by_cached_key(|number| score(number, 3));
        let best = *numbers[..2].iter().min_by_key(|number| score(number, 7)).unwrap();
        assert!(finish(&mut brief(seed)).ends_with(&candidate(seed, Size::Small, best).source));
        kept.insert(best);
    }
    assert!(kept.len() > 1, "the same candidate always won, so this shows nothing");
}

#[test]
fn a_score_counts_uneven_wins_and_games_cut_short() {
    let score = |wins, cut_short| TrialResults { games: 100, wins, cut_short }.score();
    assert_eq!(score([25; 4], 0), 0);
    assert_eq!(score([35, 25, 20, 20], 0), 100);
    assert_eq!(score([25; 4], 7), 70);
}
