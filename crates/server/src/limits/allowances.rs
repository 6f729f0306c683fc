//! The rates and quotas, which `--no-rate-limits` lifts.

use std::time::Duration;

/// What a rate counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    /// Any request under `/api`, besides what else it counts as.
    Request,
    /// Any message on a socket, likewise.
    Message,
    SignUp,
    /// Whatever has a password hashed.
    Password,
    /// A change to a player, such as a new name.
    Profile,
    /// Creating a match, joining one, or taking a ticket for one.
    Match,
    /// Inviting a person by name.
    Invite,
    /// Creating a tournament, or changing one as its organiser.
    Tournament,
    /// Asking after a ticket for a quick match, or cancelling it.
    Poll,
    Command,
    Chat,
    /// A read that may take a replay.
    Replay,
    /// Asking for a board from a seed.
    Generate,
    CheckBoard,
    TryBoard,
    /// Saving a board, or deleting one.
    SaveBoard,
    /// Setting a webhook, or having a test sent.
    Webhook,
    /// Signing in to one account from one address.
    SignInHere,
    /// Signing in to one account from anywhere.
    SignIn,
    /// The tries that an address keeps when others have used up `SignIn`.
    SignInReserve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum By {
    Address,
    Player,
    Account,
}

/// `burst` at once, and then one in each `every`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// The `key` of its refusal.
    pub key: &'static str,
    pub burst: u32,
    pub every: Duration,
    pub(crate) activity: Activity,
    pub(crate) by: By,
}

#[derive(Clone, Debug)]
pub struct Allowances {
    /// Each node counts these by itself.
    pub rates: Vec<Rate>,
    /// HTTP connections from one address that is not a proxy's.
    pub address_connections: u32,
    pub address_sockets: u32,
    pub player_sockets: u32,
    pub node_sockets: u32,
    /// The unfinished matches that a player has created or sits in, on all nodes.
    pub live_matches: u32,
    /// Those of them that it has created, and in which only server bots are left.
    pub bot_matches: u32,
    /// The tournaments that a player organises and that are not over, on all nodes.
    pub tournaments: u32,
    /// Boards that are being made from seeds.
    pub address_generations: u32,
    pub node_generations: u32,
    /// Boards that bots are trying. Each takes a share of the time that slow bots think in.
    pub address_trials: u32,
    pub node_trials: u32,
    /// Requests with a board that are arriving or being answered. Each may be large.
    pub address_board_requests: u32,
    /// Saved boards, on all nodes.
    pub player_boards: u32,
    pub server_boards: u32,
}

impl Default for Allowances {
    fn default() -> Self {
        use Activity::*;
        use By::*;
        let (each_second, seconds) = (|count| Duration::from_secs(1) / count, Duration::from_secs);
        let rates = [
            ("request_address_rate", Request, Address, 20_000, each_second(5000)),
            ("message_address_rate", Message, Address, 20_000, each_second(5000)),
            ("sign_up_address_rate", SignUp, Address, 300, seconds(5)),
            ("password_address_rate", Password, Address, 200, seconds(1)),
            ("password_rate", Password, Player, 10, seconds(30)),
            ("sign_in_address_rate", SignInHere, Account, 10, seconds(30)),
            ("sign_in_rate", SignIn, Account, 30, seconds(10)),
            ("sign_in_reserve_rate", SignInReserve, Account, 3, seconds(600)),
            ("profile_rate", Profile, Player, 50, seconds(5)),
            ("match_address_rate", Match, Address, 3000, each_second(20)),
            ("match_rate", Match, Player, 1000, each_second(10)),
            ("invite_rate", Invite, Player, 100, seconds(30)),
            ("tournament_address_rate", Tournament, Address, 1000, each_second(2)),
            ("tournament_rate", Tournament, Player, 300, seconds(1)),
            ("quick_address_rate", Poll, Address, 5000, each_second(500)),
            ("quick_rate", Poll, Player, 1000, each_second(50)),
            ("command_rate", Command, Player, 10_000, each_second(2000)),
            ("chat_address_rate", Chat, Address, 300, each_second(20)),
            ("chat_rate", Chat, Player, 5, seconds(2)),
            ("replay_address_rate", Replay, Address, 4000, each_second(50)),
            ("replay_rate", Replay, Player, 2000, each_second(20)),
            ("generate_address_rate", Generate, Address, 60, seconds(10)),
            ("check_address_rate", CheckBoard, Address, 2000, each_second(50)),
            ("trial_address_rate", TryBoard, Address, 60, seconds(3)),
            ("webhook_address_rate", Webhook, Address, 300, seconds(5)),
            ("webhook_rate", Webhook, Player, 120, seconds(10)),
            ("save_address_rate", SaveBoard, Address, 300, seconds(5)),
            ("save_rate", SaveBoard, Player, 100, seconds(10)),
        ];
        let rate = |(key, activity, by, burst, every)| Rate { key, burst, every, activity, by };
        Self {
            rates: rates.map(rate).into(),
            address_connections: 2000,
            address_sockets: 1000,
            player_sockets: 64,
            node_sockets: 50_000,
            live_matches: 500,
            bot_matches: 20,
            tournaments: 20,
            address_generations: 4,
            node_generations: 8,
            address_trials: 4,
            node_trials: 8,
            address_board_requests: 64,
            player_boards: 50,
            server_boards: 20_000,
        }
    }
}

impl Rate {
    /// As in "5 at once, then one every 2 s".
    pub(crate) fn amount(&self) -> String {
        match Duration::from_secs(1).as_nanos() / self.every.as_nanos() {
            0 => format!("{} at once, then one every {} s", self.burst, self.every.as_secs()),
            count => format!("{} at once, then {count} a second", self.burst),
        }
    }

    pub(crate) fn subject(&self) -> String {
        let what = match self.activity {
            Activity::Request => "requests",
            Activity::Message => "messages",
            Activity::SignUp => "new guests and accounts",
            Activity::Password => "passwords",
            Activity::Profile => "changes of profile",
            Activity::Match => "new matches and seats",
            Activity::Invite => "invitations by name",
            Activity::Tournament => "new tournaments and changes to them",
            Activity::Poll => "requests for a quick match",
            Activity::Command => "commands",
            Activity::Chat => "lines of chat",
            Activity::Replay => "watches and reads of history",
            Activity::Generate => "boards from a seed",
            Activity::CheckBoard => "checks of boards",
            Activity::TryBoard => "trials of boards",
            Activity::SaveBoard => "saves and deletions of boards",
            Activity::SignInHere | Activity::SignInReserve => "sign-ins from one address",
            Activity::Webhook => "new webhooks and tests of alerts",
            Activity::SignIn => "sign-ins",
        };
        match self.by {
            By::Address => format!("{what} from one address"),
            By::Player => format!("{what} by one player"),
            By::Account => format!("{what} to one account"),
        }
    }
}
