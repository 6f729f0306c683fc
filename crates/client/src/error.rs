use std::path::PathBuf;

/// Why a bot cannot go on. It retries whatever time may mend, and reports that as a warning.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("a server's address is like https://example.org/games, not {0:?}")]
    Address(String),
    #[error("an https address needs the `tls` feature of rondel-client")]
    NeedsTls,
    /// `$http_proxy` or `$https_proxy` names a kind of proxy that cannot be used.
    #[error("{0}")]
    Proxy(String),
    #[error("cannot keep the token in {}: {source}", path.display())]
    TokenFile { path: PathBuf, source: std::io::Error },
    #[error("there is no home folder to keep the token in; set $XDG_STATE_HOME")]
    NoHome,
    /// The token came from [`Bot::token`](crate::Bot::token) or `$RONDEL_TOKEN`.
    #[error("the server does not know the given token")]
    UnknownToken,
    #[error("a tournament is named by its id, or a link like https://example.org/t/ID, not {0:?}")]
    Tournament(String),
    /// The tournament ended before the bot came, or took the bot out before its start.
    #[error("the bot is not in tournament {0}")]
    NotEntered(uuid::Uuid),
    #[error("cannot write the request as JSON: {0}")]
    NotJson(#[source] serde_json::Error),
    #[error(transparent)]
    Refused(#[from] rondel_protocol::Error),
    /// What answered is not a Rondel server, or speaks another version of the protocol.
    #[error("{0}")]
    Incompatible(String),
    /// The server stayed away for longer than the bot's [`patience`](crate::Bot::patience).
    #[error("{0}")]
    Unreachable(String),
}

impl Error {
    /// The whole chain of causes, since the outermost rarely says what is wrong.
    pub(crate) fn unreachable(url: &str, error: &dyn std::error::Error) -> Self {
        let chain = std::iter::successors(Some(error), |error| error.source());
        let causes: Vec<_> = chain.map(ToString::to_string).collect();
        Self::Unreachable(format!("no connection to {url}: {}", causes.join(": ")))
    }

    /// A status that came without one of the protocol's errors, as a proxy's does.
    pub(crate) fn status(url: &str, status: u16) -> Self {
        match status {
            408 | 429 | 502..=504 => Self::Unreachable(format!("{url} answered {status}")),
            _ => Self::Incompatible(format!("{url} answered {status}, and not as a Rondel server")),
        }
    }
}
