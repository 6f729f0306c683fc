//! Whether a Tycoon bot loses by the worst trade that it will agree to.
//!
//! A swindler is given what no player has: the bot's exact limit, found on copies of the match.
//! The match is then played out twice, with that trade and without it.

use std::ops::Range;
use std::sync::Arc;

use rondel_engine::{Bot, Decision, Dice, Input, Match, Seat, Seed, Terms, play_out};
use rondel_games::tycoon::{Command, Deal, Steady, Strong, Tycoon};

use crate::stable::{Swindle, swindle};

const SWINDLER: Seat = Seat::new(0);
/// Up to this round, the swindler looks out for its chance.
const LAST_ROUND: u16 = 30;

/// Of the matches in which a trade was made, how many each side won without it and with it.
#[derive(Debug, Default)]
pub(crate) struct Toll {
    pub trades: u32,
    pub victim: [u32; 2],
    pub swindler: [u32; 2],
}

/// The target is that no victim loses more than luck explains: two standard errors.
pub(crate) fn at_the_limit(seeds: Range<u64>) -> bool {
    let mut holds = true;
    for bot in [&Steady as &dyn Bot<Tycoon>, &Strong] {
        for kind in [Swindle::CheapForDear, Swindle::Cash] {
            let Toll { trades, victim, swindler } = toll(bot, kind, seeds.clone());
            let [victim_before, victim_after, before, after] =
                [victim[0], victim[1], swindler[0], swindler[1]]
                    .map(|won| 100.0 * f64::from(won) / f64::from(trades.max(1)));
            println!("{} at its limit, {kind:?}: {trades} trades", bot.name());
            println!("  it won         {victim_before:.1}% without, {victim_after:.1}% with");
            println!("  the swindler   {before:.1}% without, {after:.1}% with");
            let luck = 2.0 * f64::from(victim[0] + victim[1]).sqrt();
            holds &= f64::from(victim[1]) + luck >= f64::from(victim[0]);
        }
    }
    holds
}

/// The victim is `bot`. The swindler and the other two play as `steady`.
pub(crate) fn toll(bot: &dyn Bot<Tycoon>, kind: Swindle, seeds: Range<u64>) -> Toll {
    let (rules, mut toll) = (Arc::new(Tycoon::classic()), Toll::default());
    for seed in seeds.map(Seed::from_number) {
        let mut game = Match::start(rules.clone(), Terms::new(4, seed)).expect("four may play");
        let mut dice = Dice::new(seed.derive("bots", 0));
        let Some((victim, traded)) = lie_in_wait(&mut game, bot, kind, &mut dice) else { continue };
        let mut bots = [&Steady as &dyn Bot<Tycoon>; 4];
        bots[victim.index()] = bot;
        toll.trades += 1;
        for (branch, mut game) in [game, traded].into_iter().enumerate() {
            play_out(&mut game, &bots, &mut dice, 50_000, |_, _| {})
                .expect("bots play by the rules");
            let winners = game.outcome().expect("a match ends").winners();
            toll.victim[branch] += u32::from(winners.contains(victim));
            toll.swindler[branch] += u32::from(winners.contains(SWINDLER));
        }
    }
    toll
}

/// Plays on until the swindle works. Returns its victim, and a copy of the match with the trade made.
fn lie_in_wait(
    game: &mut Match<Tycoon>,
    bot: &dyn Bot<Tycoon>,
    kind: Swindle,
    dice: &mut Dice,
) -> Option<(Seat, Match<Tycoon>)> {
    while game.outcome().is_none() && game.view(None).round() <= LAST_ROUND {
        let is_time = game.ask(SWINDLER).is_some_and(|ask| ask.kind() == "end_turn");
        if let Some(deal) = is_time.then(|| swindle(&game.view(None), SWINDLER, kind)).flatten()
            && let Some(traded) = cheapest(game, bot, deal, dice)
        {
            return Some((deal.partner, traded));
        }
        let bots = [&Steady as &dyn Bot<Tycoon>; 4];
        play_out(game, &bots, dice, 1, |_, _| {}).expect("bots play by the rules");
    }
    None
}

/// The match after `bot` has accepted `deal` at the least that it would, to within 10.
fn cheapest(
    game: &Match<Tycoon>,
    bot: &dyn Bot<Tycoon>,
    deal: Deal,
    dice: &mut Dice,
) -> Option<Match<Tycoon>> {
    let mut accepted = |paid| {
        let mut copy = game.duplicate().expect("a match of bots replays");
        copy.apply(Input::Answer(SWINDLER, Deal { paid, ..deal }.offer())).ok()?;
        let reply = bot.decide(&mut Decision::new(&copy, deal.partner, dice)?)?;
        matches!(reply, Command::Accept { .. }).then_some(())?;
        copy.apply(Input::Answer(deal.partner, reply)).ok().map(|_| copy)
    };
    let view = game.view(None);
    (!view.has_open_offer(SWINDLER) && view.offer_to(deal.partner).is_none()).then_some(())?;
    let (mut refused, mut enough) = (-view.cash(deal.partner) - 1, view.cash(SWINDLER));
    let mut traded = accepted(enough)?;
    while enough - refused > 10 {
        let paid = (refused + enough) / 2;
        match accepted(paid) {
            Some(cheaper) => (enough, traded) = (paid, cheaper),
            None => refused = paid,
        }
    }
    Some(traded)
}
