//! Each level of each game against the level below it, and the lowest against `random`.

use std::ops::Range;
use std::sync::Arc;

use rondel_engine::{Bot, Game, RandomBot};
use rondel_games::four::Four;
use rondel_games::isle::Isle;
use rondel_games::liars_dice::LiarsDice;
use rondel_games::tycoon::Tycoon;

use crate::contest::Contest;
use crate::measure::measure;

/// Every level has to win over half of its two-seat matches.
pub(crate) fn each_against_the_next(seeds: Range<u64>) -> bool {
    let climbs = [
        climbs(Tycoon::classic(), &seeds),
        climbs(Isle::lantern_bay(), &seeds),
        climbs(LiarsDice, &seeds),
        // Its `strong` thinks a hundred times longer than any other bot here.
        climbs(Four, &(seeds.start..seeds.start + (seeds.end - seeds.start).div_ceil(10))),
    ];
    !climbs.contains(&false)
}

fn climbs<G: Game>(game: G, seeds: &Range<u64>) -> bool {
    let (bots, game) = (game.bots(), Arc::new(game));
    let named = |name| bots.iter().find(|bot| bot.name() == name).map(|bot| &**bot);
    let mut ladder: Vec<&dyn Bot<G>> = vec![&RandomBot];
    ladder.extend(["beginner", "steady", "strong"].into_iter().filter_map(named));
    let shares = ladder.windows(2).map(|pair| {
        let (others, challenger) = (pair[0], pair[1]);
        let title = format!("{}: {} against {}", game.about().id, challenger.name(), others.name());
        let contest = Contest { game: game.clone(), seats: 2, challenger, others };
        measure(&title, contest, seeds.clone(), |_, _| {})
    });
    shares.fold(100.0, f64::min) > 50.0
}
