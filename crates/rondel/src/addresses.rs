//! Where a server can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;

use url::Url;

/// How the names of interfaces begin that lead only to this machine's containers.
const CONTAINER_BRIDGES: [&str; 4] = ["docker", "br-", "podman", "cni"];
const CONTAINER_MARKERS: [&str; 2] = ["/.dockerenv", "/run/.containerenv"];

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
    let addresses = interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip()));
    let is_in_container = CONTAINER_MARKERS.iter().any(|file| Path::new(file).exists());
    let best = best_address(addresses, is_in_container)?;
    Some(own_url(SocketAddr::new(best.into(), bound.port())))
}

/// Of the interfaces' names and addresses, the address that other devices most likely reach.
fn best_address<'a>(
    addresses: impl IntoIterator<Item = (&'a str, IpAddr)>,
    is_in_container: bool,
) -> Option<Ipv4Addr> {
    let ranked = addresses.into_iter().filter_map(|(name, ip)| {
        let IpAddr::V4(ip) = ip else { return None };
        let is_bridge = CONTAINER_BRIDGES.iter().any(|start| name.starts_with(start));
        let rank = match ip.octets() {
            _ if is_bridge || ip.is_loopback() || ip.is_link_local() => return None,
            // Docker's and Podman's own networks, which end at the machine that runs them.
            [172, 16..=31, ..] | [10, 88 | 89, ..] if is_in_container => return None,
            // Home networks mostly use the first, and virtual ones the second.
            [192, 168, ..] => 0,
            [172, 16..=31, ..] => 2,
            _ => 1,
        };
        Some((rank, ip))
    });
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, ip)| ip)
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
    fn no_invitation_has_an_address_that_only_containers_reach() {
        let best = |addresses: &[(&'static str, &str)], is_in_container| {
            let addresses = addresses.iter().map(|(name, ip)| (*name, ip.parse().unwrap()));
            best_address(addresses, is_in_container).map(|ip| ip.to_string())
        };
        let (own, lan) = (("eth0", "172.17.0.2"), ("wlan0", "192.168.1.5"));
        assert_eq!(best(&[("lo", "127.0.0.1"), own], true), None);
        assert_eq!(best(&[("docker0", "172.17.0.1"), ("br-1f", "192.168.16.1")], false), None);
        assert_eq!(best(&[own, lan], true).unwrap(), lan.1);
        assert_eq!(best(&[own], false).unwrap(), own.1);
    }

    #[test]
    fn only_a_server_on_the_network_has_an_address_there() {
        let bound = |text: &str| text.parse().unwrap();
        assert_eq!(local_url(bound("127.0.0.1:8080")), None);
        assert_eq!(local_url(bound("192.0.2.7:81")).unwrap(), "http://192.0.2.7:81/");
        assert_eq!(own_url(bound("0.0.0.0:81")), "http://127.0.0.1:81/");
    }
}
