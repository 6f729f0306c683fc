//! The opening position.

use rondel_engine::{BySeat, Refusal, Seat, Seats, Setup};

use super::deeds::Deeds;
use super::position::Position;
use super::square::Squares;
use super::state::{Pile, Player, Town};
use super::{Event, Square, State, Tycoon};

pub(crate) fn lay_out(game: &Tycoon, setup: &mut Setup<Tycoon>) -> Result<State, Refusal> {
    let (board, seats, options) = (&game.board, setup.seat_count(), *setup.options());
    options.check(board.ownable.iter().count() / usize::from(seats))?;
    let newcomer = Player { cash: options.start_cash, ..Player::default() };
    let town = Town {
        board: board.clone(),
        options,
        offers_lapse_on_change: game.version >= 2,
        round: 1,
        starter: Seat::new(0),
        turn: Seat::new(0),
        yet_to_move: Seats::all(seats),
        last_throw: None,
        players: BySeat::from_fn(seats, |_| newcomer.clone()),
        deeds: Deeds::new(),
        jackpot: 0,
        offers: Vec::new(),
        offers_ever: 0,
        proposals: Default::default(),
        auction: None,
        forfeited: Squares::default(),
        inherited: Squares::default(),
        deciding_on: None,
        debts: Vec::new(),
        debts_ever: 0,
    };
    let piles = board.decks.iter().map(|deck| {
        let mut pile = Pile { cards: (0..deck.cards.len() as u8).collect(), unseen: 0 };
        pile.shuffle(setup.dice());
        pile
    });
    let mut state = State { town: town.into(), piles: piles.collect() };

    if let Some(position) = setup.position::<Position>()? {
        let impossible = |cause| Refusal::new("bad_position", format!("position: {cause}"));
        position.arrange(&mut state).map_err(impossible)?;
        Seats::all(seats).without(state.in_play()).iter().for_each(|seat| setup.eliminate(seat));
    } else {
        state.starter = Seat::new(setup.dice().below(seats.into()) as u8);
        deal_deeds(&mut state, setup);
    }
    state.turn = state.starter;
    setup.emit(Event::RoundBegan { round: 1, net_worth: state.net_worths() });
    Ok(state)
}

fn deal_deeds(town: &mut Town, setup: &mut Setup<Tycoon>) {
    if town.options.dealt_deeds == 0 {
        return;
    }
    let mut stack: Vec<Square> = town.board.ownable.iter().collect();
    setup.dice().shuffle(&mut stack);
    for (seat, hand) in town.in_play().iter().zip(stack.chunks(town.options.dealt_deeds.into())) {
        hand.iter().for_each(|square| town.deeds.change(*square, |deed| deed.owner = Some(seat)));
        setup.emit(Event::Dealt { seat, squares: town.owned_by(seat).iter().collect() });
    }
}
