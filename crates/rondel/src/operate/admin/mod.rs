//! `rondel admin`.

mod boards;
mod chat;
mod export;
mod matches;
mod mend;
mod people;
mod tournaments;
mod words;

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use rondel_engine::Library;
use rondel_server::admin::{Admin, AdminError, PruneTarget};
use rondel_store::Store;
use uuid::Uuid;

use super::Database;

type Result<T = ()> = std::result::Result<T, AdminError>;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the newest matches that are not over, with what each is waiting on
    Matches(matches::Search),
    /// Show one match, with its players' ids
    Show {
        #[arg(value_name = "MATCH")]
        id: Uuid,
    },
    /// Write the record of any match that has started, even a running or a failed one
    Export {
        #[arg(value_name = "MATCH")]
        id: Uuid,
        /// The file to write, which must not exist; without it, standard output
        file: Option<PathBuf>,
    },
    /// Abandon a match, with no result and no change of ratings
    End {
        #[arg(value_name = "MATCH")]
        id: Uuid,
    },
    /// Move failed and running matches of a Lua game onto a mended file, if they replay under it
    Mend(mend::Arguments),
    /// Delete matches that are over, with their journals and chat; ratings stay
    #[command(group(clap::ArgGroup::new("which").required(true)))]
    Prune {
        /// Those with no move in this many days
        #[arg(long, value_name = "DAYS", group = "which")]
        older_than: Option<u16>,
        /// This one
        #[arg(long = "match", value_name = "MATCH", group = "which")]
        id: Option<Uuid>,
        /// Only say what would go
        #[arg(long)]
        dry_run: bool,
    },
    /// List the newest players, or those with this in their names
    Players {
        /// A part of a name, or a player's id
        text: Option<String>,
        /// Only those who are banned
        #[arg(long)]
        banned: bool,
        #[command(flatten)]
        limit: Limit,
    },
    /// Shut a player out, with the bots that they own
    Ban(Who),
    /// Let a banned player in again
    Unban(Who),
    /// Give an account a new password, and sign it out everywhere
    ResetPassword {
        #[command(flatten)]
        who: Who,
        #[command(flatten)]
        password: people::PasswordSource,
    },
    /// Make an account, even if sign-up is closed
    AddAccount {
        /// The account's name
        name: String,
        #[command(flatten)]
        password: people::PasswordSource,
    },
    /// Print the latest chat of a match or of a player
    Chat {
        #[command(flatten)]
        whose: chat::ChatFilter,
        #[command(flatten)]
        limit: Limit,
    },
    /// Erase a line of chat, or all of a player's, from the database and from open pages
    RemoveChat(chat::Removal),
    /// List the boards that players have saved most lately
    Boards {
        /// Only this player's: an id, or an account's name
        #[arg(long)]
        player: Option<String>,
        #[command(flatten)]
        limit: Limit,
    },
    /// Delete a saved board, or all of a player's; matches keep their own copies
    RemoveBoard(boards::Removal),
    /// List the newest tournaments
    Tournaments {
        #[command(flatten)]
        limit: Limit,
    },
    /// Call a tournament off; its results so far stand
    CancelTournament {
        #[arg(value_name = "TOURNAMENT")]
        id: Uuid,
    },
    /// Give a tournament another name
    RenameTournament {
        #[arg(value_name = "TOURNAMENT")]
        id: Uuid,
        /// The new name
        name: String,
    },
}

#[derive(clap::Args)]
struct Who {
    /// A player's id, or an account's name
    player: String,
}

#[derive(clap::Args, Clone, Copy)]
struct Limit {
    /// The most to print
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..=100_000))]
    limit: u32,
}

impl Limit {
    /// One more than is printed, to learn whether there are more.
    fn to_fetch(self) -> u32 {
        self.limit + 1
    }

    /// The note goes to standard error, so that the list can be piped.
    fn apply<T>(self, mut found: Vec<T>) -> Vec<T> {
        if found.len() > self.limit as usize {
            found.truncate(self.limit as usize);
            eprintln!("These are the newest {}; raise --limit for more.", self.limit);
        }
        found
    }
}

pub(super) async fn run(arguments: Arguments, games: &Library) -> anyhow::Result<()> {
    let store = Store::visit(&arguments.database.url).await?;
    let admin = Admin { store, library: games.clone() };
    let done = perform(&admin, arguments.task).await;
    admin.store.close().await;
    done.map_err(anyhow::Error::from_boxed)
}

async fn perform(admin: &Admin, task: Task) -> Result {
    match task {
        Task::Matches(search) => matches::list(admin, search).await,
        Task::Show { id } => matches::show(admin, id).await,
        Task::Export { id, file } => export::run(admin, id, file.as_deref()).await,
        Task::End { id } => matches::end(admin, id).await,
        Task::Mend(arguments) => mend::run(admin, arguments).await,
        Task::Prune { older_than, id, dry_run } => {
            let idle = older_than.map(|days| Duration::from_hours(24) * days.into());
            let target = id.map(PruneTarget::One).or(idle.map(PruneTarget::IdleFor));
            matches::prune(admin, target.expect("clap requires one of them"), dry_run).await
        }
        Task::Players { text, banned, limit } => {
            people::list(admin, &text.unwrap_or_default(), banned, limit).await
        }
        Task::Ban(who) => people::ban(admin, &who.player).await,
        Task::Unban(who) => people::unban(admin, &who.player).await,
        Task::ResetPassword { who, password } => {
            people::reset_password(admin, &who.player, password).await
        }
        Task::AddAccount { name, password } => people::add_account(admin, &name, password).await,
        Task::Chat { whose, limit } => chat::list(admin, whose, limit).await,
        Task::RemoveChat(removal) => chat::remove(admin, removal).await,
        Task::Boards { player, limit } => boards::list(admin, player, limit).await,
        Task::RemoveBoard(removal) => boards::remove(admin, removal).await,
        Task::Tournaments { limit } => tournaments::list(admin, limit).await,
        Task::CancelTournament { id } => tournaments::cancel(admin, id).await,
        Task::RenameTournament { id, name } => tournaments::rename(admin, id, &name).await,
    }
}
