//! Where a server can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use url::Url;

/// The address to open on the machine that listens on `bound`.
pub(crate) fn own_url(bound: SocketAddr) -> String {
    let ip = if bound.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { bound.ip() };
    format!("http://{}/", SocketAddr::new(ip, bound.port()))
}

/// The address for other devices on the network, if they can get in at all.
pub(crate) fn local_url(bound: SocketAddr) -> Option<String> {
    if !bound.ip().is_unspecified() {
        return (!bound.ip().is_loopback()).then(|| own_url(bound));
    }
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    // Home networks mostly use 192.168/16, and container bridges 172.16/12.
    let best = usable.min_by_key(|ip| match ip.octets() {
        [192, 168, ..] => 0,
        [172, 16..=31, ..] => 2,
        _ => 1,
    });
    best.map(|ip| own_url(SocketAddr::new(ip.into(), bound.port())))
}

/// Reads `--public-url`. The result ends with a slash.
pub(crate) fn parse_public_url(text: &str) -> Result<String, String> {
    let example = "such as https://games.example.org/";
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or(format!("expected an http or https address, {example}"))?;
    let has_extras = url.query().is_some() || url.fragment().is_some();
    if has_extras || !url.username().is_empty() || url.password().is_some() {
        return Err(format!("expected no more than a host and a path, {example}"));
    }
    Ok(format!("{}/", url.as_str().trim_end_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_a_web_address_that_ends_with_a_slash() {
        assert_eq!(
            parse_public_url("https://a.example/games").unwrap(),
            "https://a.example/games/"
        );
        assert_eq!(parse_public_url("http://a.example:81").unwrap(), "http://a.example:81/");
        for bad in
            ["a.example", "localhost:8080", "javascript:1", "http://a.example/?x", "http://u@a"]
        {
            assert!(parse_public_url(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn only_a_server_on_the_network_has_an_address_there() {
        let bound = |text: &str| text.parse().unwrap();
        assert_eq!(local_url(bound("127.0.0.1:8080")), None);
        assert_eq!(local_url(bound("192.0.2.7:81")).unwrap(), "http://192.0.2.7:81/");
        assert_eq!(own_url(bound("0.0.0.0:81")), "http://127.0.0.1:81/");
    }
}
