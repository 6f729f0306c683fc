//! Reading a `postgres://` URL. sqlx drops what it does not know, and that may be the setting which
//! was to keep the connection private.

use std::env;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

const ROOT_KEYS: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
const KEYS: [&str; 12] = [
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
];
/// sqlx's own, beside those of libpq.
const OTHER_KEYS: [&str; 4] = ["ssl-mode", "ssl-cert", "ssl-key", "statement-cache-capacity"];

/// An error quotes no value, since that may be a password.
pub(super) fn options(url: &str) -> Result<PgConnectOptions, String> {
    let hosts = url.split(['/', '?']).nth(2).and_then(|it| it.rsplit('@').next());
    if hosts.is_some_and(|hosts| hosts.contains(',')) {
        return Err("it has several hosts; give one name that follows the primary".into());
    }
    let url = Url::parse(url).map_err(|error| error.to_string())?;
    url.query_pairs().try_for_each(|(key, value)| check_parameter(&key, &value))?;
    if let Ok(mode) = env::var("PGSSLMODE") {
        mode.parse::<PgSslMode>().map_err(|error| format!("PGSSLMODE: {error}"))?;
    }
    let mut options = PgConnectOptions::from_url(&url).map_err(|error| error.to_string())?;
    // Whoever names a root wants it checked, as libpq does for `require`.
    let names_root = url.query_pairs().any(|(key, _)| ROOT_KEYS.contains(&&*key));
    if match options.get_ssl_mode() {
        PgSslMode::Require => names_root || env::var_os("PGSSLROOTCERT").is_some(),
        PgSslMode::Allow | PgSslMode::Prefer => names_root,
        _ => false,
    } {
        options = options.ssl_mode(PgSslMode::VerifyCa);
    }
    if options.get_application_name().is_none() {
        options = options.application_name("rondel");
    }
    // PgBouncer refuses it, and fractions travel in binary.
    Ok(options.extra_float_digits(None))
}

fn check_parameter(key: &str, value: &str) -> Result<(), String> {
    let is_known = KEYS.iter().chain(&ROOT_KEYS).chain(&OTHER_KEYS).any(|known| *known == key);
    match (key, value) {
        _ if is_known || (key.starts_with("options[") && key.ends_with(']')) => Ok(()),
        // A server uses only a primary in any case.
        ("target_session_attrs", "any" | "read-write" | "primary") => Ok(()),
        ("target_session_attrs", _) => Err("target_session_attrs can only be read-write".into()),
        _ => Err(format!("it has no parameter {key:?}; it has {}", KEYS.join(", "))),
    }
}
