//! Finding a game, and what matches on the same terms share.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use parking_lot::Mutex;
use rondel_catalogue::files::{board, game};
use rondel_engine::encoding::Layout;
use rondel_engine::erased::{AnyGame, EncodedMatch, erase};
use rondel_engine::{Library, Practice, Rejected, Seed, Terms};
use serde_json::Value;

use crate::error::{Result, invalid};

pub(crate) static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let library = rondel_catalogue::games();
    game::add_loader(&library);
    library
});

/// How many Lua games are kept compiled.
const COMPILED: usize = 32;

/// `name` is the id of a built-in game, or else the path of a Lua game.
pub(crate) fn find(name: &Path, board: Option<&Path>) -> Result<Arc<dyn AnyGame>> {
    let rules = match LIBRARY.offered_as(&name.to_string_lossy()) {
        Ok(rules) => rules,
        Err(_) if name.exists() || game::is_game(name) => load(name)?,
        Err(unknown) => return Err(invalid(format!("{unknown}, or the path of a Lua game"))),
    };
    board.map_or(Ok(rules.clone()), |board| on_board(&rules.about().id, board))
}

/// The files are read each time, and compiled again only if they have changed.
fn load(path: &Path) -> Result<Arc<dyn AnyGame>> {
    static LOADED: Mutex<BTreeMap<PathBuf, Arc<dyn AnyGame>>> = Mutex::new(BTreeMap::new());
    let source = game::Source::read(path, None).map_err(invalid)?;
    let (path, mut loaded) = (path.canonicalize().map_err(invalid)?, LOADED.lock());
    if let Some(rules) = loaded.get(&path).filter(|it| it.source() == Some(&source.text)) {
        return Ok(rules.clone());
    }
    let rules = erase(source.load(&LIBRARY).map_err(invalid)?);
    if loaded.len() == COMPILED {
        loaded.pop_first();
    }
    loaded.insert(path, rules.clone());
    Ok(rules)
}

fn on_board(game: &str, name: &Path) -> Result<Arc<dyn AnyGame>> {
    let shipped = LIBRARY.boards(game);
    if let Some(board) = shipped.iter().find(|board| name.as_os_str() == &*board.id) {
        return Ok(board.rules.clone());
    }
    if shipped.is_empty() {
        return Err(invalid(format!("{game} has no boards")));
    }
    if !name.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
        let ids = Vec::from_iter(shipped.iter().map(|board| &*board.id)).join(", ");
        return Err(invalid(format!("{game} has no board {name:?}; try {ids}, or a .toml file")));
    }
    let rules = board::load(name, &LIBRARY).map_err(invalid)?;
    match &rules.about().id {
        id if id == game => Ok(rules),
        other => Err(invalid(format!("{} is a board for {other}, not {game}", name.display()))),
    }
}

/// All of a match's terms but its seed.
pub(crate) struct Setting {
    pub rules: Arc<dyn AnyGame>,
    pub seats: u8,
    /// With the defaults written out.
    pub options: Value,
    pub practice: Option<Practice>,
    /// Only a match from a record that has one.
    pub has_takebacks: bool,
    /// These two are worked out when they are first wanted.
    pub layout: OnceLock<Layout>,
    pub shape: OnceLock<Vec<usize>>,
}

impl Setting {
    pub(crate) fn new(
        rules: Arc<dyn AnyGame>,
        seats: Option<i64>,
        options: &Value,
        practice: Option<Practice>,
    ) -> Result<Self> {
        let (id, allowed) = (&rules.about().id, &rules.about().seats);
        let (least, most) = (*allowed.start(), *allowed.end());
        let wanted = seats.unwrap_or(least.into());
        let seats =
            u8::try_from(wanted).ok().filter(|it| allowed.contains(it)).ok_or_else(|| {
                let range =
                    if least == most { least.to_string() } else { format!("{least} to {most}") };
                invalid(format!("{id} takes {range} seats, not {wanted}"))
            })?;
        let options = rules.full_options(options).map_err(invalid)?;
        let (layout, shape) = (OnceLock::new(), OnceLock::new());
        Ok(Self { rules, seats, options, practice, has_takebacks: false, layout, shape })
    }

    pub(crate) fn terms(&self, seed: Seed) -> Terms<Value> {
        Terms::<()>::new(self.seats, seed)
            .options(self.options.clone())
            .practice(self.practice.clone())
    }

    pub(crate) fn start(&self, seed: Seed) -> Result<Box<dyn EncodedMatch>> {
        self.rules.clone().start_encoded(self.terms(seed), self.has_takebacks).map_err(|rejected| {
            match rejected {
                Rejected::Failed(fault) => fault.into(),
                refused => invalid(refused),
            }
        })
    }

    /// The name of one of the game's bots, with or without the `bot:` that it has on the wire.
    pub(crate) fn bot<'a>(&self, name: &'a str) -> Result<&'a str> {
        let (name, known) = (name.strip_prefix("bot:").unwrap_or(name), self.rules.bot_names());
        known.contains(&name).then_some(name).ok_or_else(|| {
            let id = &self.rules.about().id;
            invalid(format!("{id} has no bot {name:?}; try {}", known.join(", ")))
        })
    }
}
