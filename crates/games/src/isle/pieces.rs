//! The kinds of thing that there are. What each does is in `rules/`, `flow/` and `scripts/`.

use rondel_engine::Dice;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Fingerprints use a variant's place in its list, so new ones go at the end.
macro_rules! kinds {
    ($($(#[$doc:meta])* $type:ident { $($(#[$each:meta])* $variant:ident),+ $(,)? })+) => {$(
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
        )]
        #[serde(rename_all = "snake_case")]
        pub enum $type {
            $($(#[$each])* $variant),+
        }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
        }

        impl From<$type> for i64 {
            fn from(kind: $type) -> Self {
                kind as Self
            }
        }

        rondel_engine::impl_fingerprint!(enum $type);

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&format!("{self:?}").to_lowercase())
            }
        }
    )+};
}

kinds! {
    Card {
        /// Attack: takes a share of a rival's cash.
        Levy,
        /// Attack: a rival sleeps through their next turns.
        Lullaby,
        /// Attack: a rival moves one square a turn.
        Snail,
        /// Attack: takes one of a rival's cards, unseen.
        Pilfer,
        /// Attack: knocks levels off one of a rival's buildings.
        Wreck,
        /// Attack: buys one of a rival's plots at today's price.
        Seize,
        /// Reaction: stops an attack.
        Shield,
        /// Reaction: turns an attack on its sender.
        Mirror,
        /// Its player pays no tolls for some turns.
        Passport,
        /// Raises each of its player's plots on a street by a level.
        Scaffold,
        /// Doubles a street's tolls for some days.
        Festival,
        /// Suspends a street's tolls for some days.
        Closure,
        /// Raises a company's shares.
        Boom,
        /// Lowers a company's shares.
        Slump,
        /// Calls a roaming spirit to its player.
        Summon,
        /// Rids its player of their spirit and their bomb.
        Banish,
    }

    Tool {
        /// Stops the next player to reach its square.
        Roadblock,
        /// Sends the next player who stops on it to hospital.
        Mine,
        /// Is picked up by the next player to reach it, and handed to each one that they meet.
        Bomb,
        /// A chosen die, in place of a throw.
        Die,
        /// Up to two dice.
        Bicycle,
        /// Up to three dice.
        Car,
    }

    Spirit {
        /// Brings a gift, and its host pays no tolls.
        Plenty,
        /// Its host pays more in tolls, and loses cash each turn.
        Want,
        /// Raises its host's lowest plot each turn.
        Mason,
        /// Knocks a level off the building where its host ends a turn.
        Gale,
    }

    Wanderer {
        /// Robs those near the market, and hides the loot in the cave.
        Thief,
        /// Chases the thief after a robbery.
        Warden,
        /// Gives a tool to whoever stops on his square.
        Pedlar,
    }

    Weather {
        Sun,
        /// A throw counts one less, but at least one.
        Rain,
        /// Tolls are halved.
        Fog,
        /// A throw counts two more. A storm follows.
        Wind,
        /// One die only, and the wanderers shelter.
        Storm,
    }

    Company { Ferry, Pearl, Tea }

    /// Which way a share tends, day by day.
    Outlook { Falling, Steady, Rising }

    /// What a card has left on a player.
    Charm { Snail, Passport }

    /// What a card has left on a street.
    Spell { Festival, Closure }
}

impl Card {
    /// How many of it there would be in a deck. Every draw is from a full one.
    pub(crate) fn weight(self) -> u32 {
        match self {
            Self::Shield | Self::Mirror => 3,
            Self::Seize | Self::Boom | Self::Slump | Self::Banish | Self::Closure => 1,
            _ => 2,
        }
    }

    pub(crate) fn draw(dice: &mut Dice) -> Self {
        let deck = Self::ALL.iter().flat_map(|card| (0..card.weight()).map(|_| *card));
        let place = dice.below(Self::ALL.iter().map(|card| card.weight()).sum());
        deck.into_iter().nth(place as usize).expect("the place is within the deck")
    }

    pub(crate) fn is_attack(self) -> bool {
        self <= Self::Seize
    }
}

impl Tool {
    /// Its price in a shop.
    pub(crate) fn points(self) -> u16 {
        match self {
            Self::Roadblock | Self::Mine | Self::Bomb => 20,
            Self::Die => 40,
            Self::Bicycle => 40,
            Self::Car => 80,
        }
    }

    /// How many dice it lets its rider throw, if it is a vehicle.
    pub(crate) fn dice(self) -> Option<u8> {
        match self {
            Self::Bicycle => Some(2),
            Self::Car => Some(3),
            _ => None,
        }
    }
}
