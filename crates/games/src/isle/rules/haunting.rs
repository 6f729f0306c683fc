//! Where spirits and wanderers are, and whom the spirits ride.

use rondel_engine::Seat;

use crate::isle::event::Figure;
use crate::isle::scripts::Message;
use crate::isle::{Event, Spirit, Square, State, Table};

impl State {
    pub(crate) fn spirit_of(&self, seat: Seat) -> Option<Spirit> {
        self.spirits.iter().find(|haunt| haunt.host == Some(seat)).map(|haunt| haunt.spirit)
    }

    pub(crate) fn square_of(&mut self, figure: Figure) -> &mut Option<Square> {
        match figure {
            Figure::Spirit(spirit) => &mut self.spirits[spirit as usize].square,
            Figure::Wanderer(wanderer) => &mut self.wanderers[wanderer as usize].square,
        }
    }
}

pub(crate) fn appear(table: &mut Table, figure: Figure, square: Square) {
    if table.square_of(figure).replace(square) != Some(square) {
        table.emit(Event::Appeared { figure, square });
    }
}

/// Takes up to `steps`, each chosen by `next`, and returns where the figure then is.
pub(crate) fn roam(
    table: &mut Table,
    figure: Figure,
    steps: u8,
    next: impl Fn(&mut Table, Square) -> Option<Square>,
) -> Option<Square> {
    let (mut here, mut path) = ((*table.square_of(figure))?, Vec::new());
    while path.len() < steps.into()
        && let Some(square) = next(table, here)
    {
        here = square;
        path.push(square);
    }
    *table.square_of(figure) = Some(here);
    if !path.is_empty() {
        table.emit(Event::Roamed { figure, path });
    }
    Some(here)
}

pub(crate) fn vanish(table: &mut Table, figure: Figure) {
    let was_on_map = table.square_of(figure).take().is_some();
    let mut host = None;
    if let Figure::Spirit(spirit) = figure {
        let haunt = &mut table.spirits[spirit as usize];
        host = haunt.host.take();
        haunt.turns = 0;
    }
    if was_on_map || host.is_some() {
        table.emit(Event::Vanished { figure, host });
    }
}

/// A new spirit drives out the old.
pub(crate) fn possess(table: &mut Table, seat: Seat, spirit: Spirit) {
    release(table, seat);
    let haunt = &mut table.spirits[spirit as usize];
    (haunt.square, haunt.host) = (None, Some(seat));
    table.emit(Event::Possessed { seat, spirit });
}

/// Rids a seat of its spirit, if it has one.
pub(crate) fn release(table: &mut Table, seat: Seat) {
    if let Some(spirit) = table.spirit_of(seat) {
        vanish(table, Figure::Spirit(spirit));
        whisper(table, spirit, Message::Begone);
    }
}

pub(crate) fn whisper(table: &mut Table, spirit: Spirit, message: Message) {
    let script = table.spirits[spirit as usize].script;
    table.scripts.send(script, message);
}
