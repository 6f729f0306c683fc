//! Who owns what, with the sets and counts that rules and bots ask for at every command.

use rondel_engine::Seat;

use super::board::HOTEL;
use super::square::Squares;
use super::{MAX_SEATS, Square};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deed {
    pub owner: Option<Seat>,
    pub level: u8,
    pub mortgaged: bool,
}

/// A number of houses and of hotels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Buildings {
    pub houses: i32,
    pub hotels: i32,
}

#[derive(Clone)]
pub(crate) struct Deeds {
    /// A square that nobody owns has the default. The other fields follow from this one.
    by_square: [Deed; Squares::MAX],
    by_owner: [Squares; MAX_SEATS as usize],
    mortgaged: Squares,
    built: Squares,
    hotels: Squares,
}

impl Deeds {
    pub(crate) fn new() -> Self {
        let none = Squares::default();
        let (by_square, by_owner) = ([Deed::default(); _], [none; _]);
        Self { by_square, by_owner, mortgaged: none, built: none, hotels: none }
    }

    /// `square` may be any number that a client sent.
    pub(crate) fn get(&self, square: Square) -> Deed {
        self.by_square.get(square.index()).copied().unwrap_or_default()
    }

    pub(crate) fn change(&mut self, square: Square, change: impl FnOnce(&mut Deed)) {
        let deed = &mut self.by_square[square.index()];
        change(deed);
        for (number, owned) in (0..).zip(&mut self.by_owner) {
            owned.set(square, deed.owner == Some(Seat::new(number)));
        }
        self.mortgaged.set(square, deed.mortgaged);
        self.built.set(square, deed.level > 0);
        self.hotels.set(square, deed.level == HOTEL);
    }

    pub(crate) fn owned_by(&self, seat: Seat) -> Squares {
        self.by_owner[seat.index()]
    }

    pub(crate) fn sold(&self) -> Squares {
        self.by_owner.into_iter().fold(Squares::default(), Squares::with)
    }

    pub(crate) fn mortgaged(&self) -> Squares {
        self.mortgaged
    }

    /// With houses or a hotel.
    pub(crate) fn built(&self) -> Squares {
        self.built
    }

    pub(crate) fn hotels(&self) -> Squares {
        self.hotels
    }

    pub(crate) fn buildings_on(&self, squares: Squares) -> Buildings {
        let with_houses = squares.among(self.built).without(self.hotels);
        Buildings {
            houses: with_houses.iter().map(|square| i32::from(self.get(square).level)).sum(),
            hotels: squares.among(self.hotels).len() as i32,
        }
    }
}
