//! The game's one question.

use rondel_engine::{Question, Refusal, Seat};

use crate::{Command, Fruit, Orchard, Scrump};

pub(crate) struct WhichTree;

impl Question<Scrump> for WhichTree {
    type Answer = Fruit;

    fn kind(&self) -> &str {
        "climb"
    }

    fn choices(&self, orchard: &Orchard, _: Seat) -> Vec<Command> {
        let laden = Fruit::ALL.into_iter().filter(|tree| orchard.ripe(*tree) > 0);
        laden.map(|tree| Command::Climb { tree }).collect()
    }

    fn parse(&self, orchard: &Orchard, _: Seat, command: &Command) -> Result<Fruit, Refusal> {
        let Command::Climb { tree } = *command;
        if orchard.ripe(tree) == 0 {
            return Err(Refusal::new("bare_tree", "that tree has no ripe fruit"));
        }
        Ok(tree)
    }
}
