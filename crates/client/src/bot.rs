//! The type that authors use.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use rondel_protocol::{HeldSeat, Invitation, Joined, Summary};
use serde::Serialize;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::api::Api;
use crate::backoff::Warn;
use crate::tokens::variable;
use crate::{Ending, Error, Frame, Quick, Standing, session, tournament};

type Decide = Arc<dyn Fn(&Frame) -> Option<Value> + Send + Sync>;

pub(crate) struct Settings {
    pub name: String,
    pub url: Option<String>,
    pub token: Option<String>,
    pub token_dir: Option<PathBuf>,
    pub patience: Option<Duration>,
    pub games: Vec<String>,
    pub quick: Vec<Quick>,
    pub takebacks: bool,
    pub decide: Decide,
    pub accept: Box<dyn Fn(&Invitation) -> bool + Send + Sync>,
    pub on_end: Box<dyn Fn(Ending) + Send + Sync>,
    pub warn: Warn,
}

/// A player whose moves come from a function.
///
/// This one waits for invitations from anyone but a certain name, and plays for ever:
///
/// ```no_run
/// # async fn example() -> Result<(), rondel_client::Error> {
/// rondel_client::Bot::new("Cautious", |frame| frame.ask.default.clone())
///     .url("http://127.0.0.1:8080")
///     .games(["four", "tycoon"])
///     .accept(|invitation| invitation.by != "Dizzy")
///     .on_end(|ending| println!("{ending:?}"))
///     .run()
///     .await?;
/// # Ok(())
/// # }
/// ```
#[must_use = "a bot does nothing until it is run"]
pub struct Bot {
    settings: Settings,
    /// Made at first use, and again after a change to the settings.
    api: Option<Arc<Api>>,
    /// `None` until it has created or joined a match.
    taken: Option<Vec<HeldSeat>>,
}

impl Bot {
    /// `decide` returns a command, or `None` to ignore an optional ask. If it panics or is refused,
    /// or gives `None` to another ask, the default is played with a [warning](Self::on_warning).
    ///
    /// It runs on blocking threads, for several seats at once but never twice at once for one.
    pub fn new(
        name: impl Into<String>,
        decide: impl Fn(&Frame) -> Option<Value> + Send + Sync + 'static,
    ) -> Self {
        let settings = Settings {
            name: name.into(),
            url: None,
            token: None,
            token_dir: None,
            patience: None,
            games: Vec::new(),
            quick: Vec::new(),
            takebacks: true,
            decide: Arc::new(decide),
            accept: Box::new(|_| true),
            on_end: Box::new(|_| {}),
            warn: Arc::new(|warning| eprintln!("{warning}")),
        };
        Self { settings, api: None, taken: None }
    }

    fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.settings);
        Self { api: None, ..self }
    }

    /// The server's address; otherwise `$RONDEL_URL`, or `http://127.0.0.1:8080`.
    pub fn url(self, url: impl Into<String>) -> Self {
        self.with(|it| it.url = Some(url.into()))
    }

    /// Plays with this token, such as a bot account's, and keeps none. `$RONDEL_TOKEN` does the same.
    pub fn token(self, token: impl Into<String>) -> Self {
        self.with(|it| it.token = Some(token.into()))
    }

    /// Where tokens are kept; otherwise `rondel` in `$XDG_STATE_HOME` or `~/.local/state`.
    pub fn token_dir(self, folder: impl Into<PathBuf>) -> Self {
        self.with(|it| it.token_dir = Some(folder.into()))
    }

    /// How long to do without the server before [`Error::Unreachable`]; otherwise for ever.
    pub fn patience(self, patience: Duration) -> Self {
        self.with(|it| it.patience = Some(patience))
    }

    /// The games to which people may invite the bot while it runs.
    pub fn games(self, games: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(|it| it.games = games.into_iter().map(Into::into).collect())
    }

    /// Has the bot wait for quick matches while it runs. Each call adds a run of them, and the runs
    /// go on side by side. A refusal, such as of a rated match to a guest, ends [`run`](Self::run).
    ///
    /// ```no_run
    /// # use rondel_client::{Bot, Error, Quick};
    /// # async fn example(bot: Bot, token: String) -> Result<(), Error> {
    /// let endings = bot.token(token).quick(Quick::new("four").rated(true).matches(10)).run().await?;
    /// # Ok(())
    /// # }
    /// ```
    pub fn quick(self, quick: Quick) -> Self {
        self.with(|it| it.quick.push(quick))
    }

    /// Whether to accept an invitation. Without this, all are accepted.
    pub fn accept(self, accept: impl Fn(&Invitation) -> bool + Send + Sync + 'static) -> Self {
        self.with(|it| it.accept = Box::new(accept))
    }

    /// Whether to agree when another player asks to take a move back. Without this, it does.
    pub fn takebacks(self, agree: bool) -> Self {
        self.with(|it| it.takebacks = agree)
    }

    /// Is told how each seat's match ended.
    pub fn on_end(self, on_end: impl Fn(Ending) + Send + Sync + 'static) -> Self {
        self.with(|it| it.on_end = Box::new(on_end))
    }

    /// Takes the warnings, which otherwise go to standard error. It must not block.
    pub fn on_warning(self, warn: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.with(|it| it.warn = Arc::new(warn))
    }

    fn api(&mut self) -> Result<Arc<Api>, Error> {
        let api = self.api.take().map_or_else(|| Api::new(&self.settings).map(Arc::new), Ok)?;
        Ok(self.api.insert(api).clone())
    }

    /// Creates a match from a [`NewMatch`](rondel_protocol::NewMatch) or JSON of that shape.
    pub async fn create(&mut self, terms: impl Serialize) -> Result<Uuid, Error> {
        self.create_once(&Uuid::new_v4().to_string(), terms).await
    }

    /// Like [`create`](Self::create), but the same key gives the same match, in a later run too.
    ///
    /// ```no_run
    /// # use rondel_client::{Bot, Error, json};
    /// # async fn example(mut bot: Bot) -> Result<(), Error> {
    /// let terms = json!({"game": "tycoon", "seats": ["me", "bot:steady"]});
    /// for number in 0..20 {
    ///     bot.create_once(&format!("trial {number}"), &terms).await?;
    /// }
    /// let wins = bot.run().await?.iter().filter(|ending| ending.rank == Some(1)).count();
    /// # Ok(())
    /// # }
    /// ```
    pub async fn create_once(&mut self, key: &str, terms: impl Serialize) -> Result<Uuid, Error> {
        let terms = serde_json::to_value(terms).map_err(Error::NotJson)?;
        let Summary { id, seats, creator, .. } = self.api()?.create(key, terms).await?;
        let mine = (0..).zip(seats).filter(|(_, seat)| seat.player == Some(creator));
        let mine = mine.map(|(seat, _)| HeldSeat { match_id: id, seat });
        self.taken.get_or_insert_default().extend(mine);
        Ok(id)
    }

    /// Takes a seat, with the match's join code if it has one, and returns the seat's number.
    pub async fn join(&mut self, match_id: Uuid, code: Option<&str>) -> Result<u8, Error> {
        let path = format!("matches/{match_id}/join");
        let Joined { seat } = self.api()?.post(&path, json!({"code": code})).await?;
        self.taken.get_or_insert_default().push(HeldSeat { match_id, seat });
        Ok(seat)
    }

    /// Plays every seat that the bot holds or gains, those of earlier runs included.
    ///
    /// A bot that has created or joined a match or has a number of quick matches to play, and takes
    /// no invitations, returns the endings once they are all over. Any other plays for ever.
    /// Dropping the future leaves the seats for the next run.
    pub async fn run(mut self) -> Result<Vec<Ending>, Error> {
        let Settings { games, quick, .. } = &self.settings;
        let forever = (self.taken.is_none() && quick.is_empty())
            || !games.is_empty()
            || quick.iter().any(|it| it.left.is_none());
        let (api, taken) = (self.api()?, self.taken.unwrap_or_default());
        Ok(session::run(api, self.settings, taken, None, forever).await?.0)
    }

    /// Joins the tournament with this id or link, plays it through, and returns the bot's standing.
    ///
    /// It returns once the tournament is over or the bot is out of it, and the bot has no seat left.
    /// Calling it again in a later run carries on. A link gives the server's address, unless
    /// [`url`](Self::url) or `$RONDEL_URL` does.
    ///
    /// ```no_run
    /// # async fn example(bot: rondel_client::Bot, link: &str) -> Result<(), rondel_client::Error> {
    /// println!("{}", bot.play_tournament(link).await?.rank);
    /// # Ok(())
    /// # }
    /// ```
    pub async fn play_tournament(mut self, tournament: impl ToString) -> Result<Standing, Error> {
        let (server, id) = tournament::locate(&tournament.to_string())?;
        if self.taken.is_none() && self.settings.url.is_none() && variable("RONDEL_URL").is_none() {
            self = self.with(|it| it.url.clone_from(&server));
        }
        let (api, taken) = (self.api()?, self.taken.unwrap_or_default());
        if let Some(server) = server.filter(|server| *server != api.url) {
            (api.warn)(&format!("the link is to {server}, but this bot plays at {}", api.url));
        }
        let (_, standing) = session::run(api, self.settings, taken, Some(id), false).await?;
        Ok(standing.expect("a session outlasts its tournament"))
    }
}
