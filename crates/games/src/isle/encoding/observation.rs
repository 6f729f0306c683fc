//! What a seat observes. It is made from the seat's view.

use rondel_engine::encoding::Features;

use super::{At, banking};
use crate::isle::figures::FIGURES;
use crate::isle::pieces::{Charm, Outlook, Spell};
use crate::isle::scripted::Shown;
use crate::isle::{Card, Map, Money, Sight, Spirit, Square, Tool, Wanderer, Weather};

const KINDS: [&str; 11] = [
    "turn", "fork", "buy", "improve", "bank", "shop", "react", "pick", "debt", "lottery", "script",
];
const USUAL_CASH: Money = 2000;
const USUAL_PRICE: Money = 200;
/// For turns and days that are left.
const USUAL_WAIT: i64 = 2;

pub(super) fn write(at: &At, map: &Map, out: &mut Features) {
    let view = at.view();
    write_table(at, &view, out);
    write_players(at, map, &view, out);
    write_map(at, map, &view, out);
    if !map.objects.is_empty() {
        write_scripts(at, map, view.island.scripted.as_deref(), out);
    }
    let banking = banking(at);
    out.marks(2, banking.as_ref().map(|(is_deposit, _)| usize::from(*is_deposit)));
    out.typing(banking.as_ref().map(|(_, amount)| amount), USUAL_CASH);
}

fn count<T: PartialEq>(items: &[T], wanted: &T) -> u8 {
    items.iter().filter(|item| *item == wanted).count() as u8
}

fn write_table(at: &At, sight: &Sight, out: &mut Features) {
    let island = &sight.island;
    out.marks(KINDS.len(), at.ask_among(&KINDS)).seats(at, [island.turn]);
    out.share(island.round, island.max_rounds).amount(island.index, 100).amount(island.steps, 6);
    out.marks(Weather::ALL.len(), [island.weather as usize]);
    for sum in [island.pot, island.loot, island.hoard, sight.ticket] {
        out.amount(sum, USUAL_PRICE);
    }
    for stock in &island.stocks {
        out.amount(stock.price, FIGURES.share_price).amount(stock.change, 10);
        out.marks(Outlook::ALL.len(), [stock.outlook as usize]);
    }
    let (attack, debt) = (island.attack, island.debt);
    out.marks(Card::ALL.len(), attack.map(|it| it.card as usize));
    out.seats(at, attack.map(|it| it.from)).seats(at, attack.map(|it| it.to));
    out.seats(at, debt.map(|it| it.creditor)).amount(debt.map_or(0, |it| it.short), USUAL_PRICE);
    for card in Card::ALL {
        out.share(count(sight.hand.as_deref().unwrap_or_default(), card), FIGURES.most_cards);
        out.flag(sight.offer.contains(card));
    }
}

fn write_players(at: &At, map: &Map, sight: &Sight, out: &mut Features) {
    for seat in at.seats() {
        let player = &sight.island.players[seat];
        out.flag(player.out).amount(player.cash, USUAL_CASH).amount(player.savings, USUAL_CASH);
        out.amount(sight.worth[seat], 2 * USUAL_CASH).amount(player.points, 100);
        out.share(sight.hand_sizes[seat], FIGURES.most_cards);
        for shares in player.shares {
            out.share(shares, FIGURES.most_shares);
        }
        for tool in Tool::ALL {
            out.share(count(&player.tools, tool), FIGURES.most_tools);
        }
        out.share(player.vehicle.and_then(Tool::dice).unwrap_or(1), 3);
        out.flag(player.bomb.is_some()).share(player.bomb.unwrap_or(0), FIGURES.fuse);
        out.amount(player.hospital, USUAL_WAIT).amount(player.asleep, USUAL_WAIT);
        for charm in Charm::ALL {
            let lasting = player.charms.iter().find(|it| it.kind == *charm);
            out.amount(lasting.map_or(0, |it| it.left), USUAL_WAIT);
        }
        let haunt = sight.island.spirits.iter().find(|haunt| haunt.host == Some(seat));
        out.marks(Spirit::ALL.len(), haunt.map(|it| it.spirit as usize));
        out.amount(haunt.map_or(0, |it| it.turns), USUAL_WAIT);
        out.marks(map.squares.len(), [player.square.index()]);
    }
}

fn write_map(at: &At, map: &Map, sight: &Sight, out: &mut Features) {
    let (island, squares) = (&sight.island, map.squares.len());
    for (street, spell) in map.streets.iter().zip(&island.spells) {
        out.marks(Spell::ALL.len(), spell.map(|it| it.kind as usize));
        out.amount(spell.map_or(0, |it| it.left), USUAL_WAIT);
        for place in street.plots.iter().map(|square| square.index()) {
            let plot = island.plots[place];
            out.seats(at, plot.owner).share(plot.level, FIGURES.toll_percent.len() as u8 - 1);
            out.amount(sight.tolls[place], USUAL_PRICE).amount(sight.prices[place], USUAL_PRICE);
        }
    }
    for tool in [Tool::Roadblock, Tool::Mine, Tool::Bomb] {
        let laid = island.hazards.iter().filter(|hazard| hazard.tool == tool);
        out.marks(squares, laid.map(|hazard| hazard.square.index()));
    }
    for spirit in Spirit::ALL {
        let found = island.spirits.iter().filter(|haunt| haunt.spirit == *spirit);
        out.marks(squares, found.filter_map(|haunt| haunt.square).map(Square::index));
    }
    for wanderer in Wanderer::ALL {
        let found = island.wanderers.iter().filter(|it| it.wanderer == *wanderer);
        out.marks(squares, found.filter_map(|it| it.square).map(Square::index));
    }
}

/// For each object that has a script: whether it is asking, where it is, and whom it has given a
/// quest. Its words are left out.
fn write_scripts(at: &At, map: &Map, shown: Option<&Shown>, out: &mut Features) {
    let question = shown.and_then(|it| it.question.as_ref());
    for object in 0..map.objects.len() {
        out.flag(question.is_some_and(|it| usize::from(it.object) == object));
        out.marks(map.squares.len(), shown.and_then(|it| it.squares[object]).map(Square::index));
        let quests = shown.into_iter().flat_map(|it| &it.quests);
        out.seats(at, quests.filter(|it| usize::from(it.object) == object).map(|it| it.seat));
    }
}
