//! Where a request comes from.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use ipnet::IpNet;

/// What counts as one client: an IPv4 address, or the /64 that one IPv6 subscriber is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// The proxies whose `X-Forwarded-For` is believed.
#[derive(Clone, Debug, Default)]
pub struct Proxies(Vec<IpNet>);

/// Reads addresses and networks, with commas between them.
impl std::str::FromStr for Proxies {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let network = |text: &str| {
            let alone = || text.parse().map(|ip: IpAddr| ip.to_canonical().into());
            let wrong = |_| format!("{text:?} is neither an address nor a network like 10.0.0.0/8");
            text.parse::<IpNet>().or_else(|_| alone()).map_err(wrong)
        };
        let items = list.split(',').map(str::trim).filter(|item| !item.is_empty());
        items.map(network).collect::<Result<_, _>>().map(Self)
    }
}

impl FromIterator<Proxies> for Proxies {
    fn from_iter<I: IntoIterator<Item = Self>>(lists: I) -> Self {
        Self(lists.into_iter().flat_map(|list| list.0).collect())
    }
}

impl Proxies {
    pub(crate) fn include(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// Each proxy appends the address that it heard from, so the list is read from the right for
    /// as long as its writers are trusted. The rest is whatever the client chose to send.
    pub(crate) fn client<'a>(
        &self,
        peer: IpAddr,
        forwarded_for: impl DoubleEndedIterator<Item = &'a [u8]>,
    ) -> Address {
        let mut hops = forwarded_for.flat_map(|line| line.split(|byte| *byte == b','));
        let mut client = peer;
        while self.include(client)
            && let Some(earlier) = hops.next_back().and_then(hop)
        {
            client = earlier;
        }
        client.into()
    }
}

/// Some proxies add the port, or brackets.
fn hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    let with_port = || text.parse().ok().map(|address: SocketAddr| address.ip());
    text.trim_matches(['[', ']']).parse().ok().or_else(with_port)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, lines: &[&[u8]]) -> String {
        let proxies: Proxies = "10.0.0.0/8, fd00::1,".parse().unwrap();
        proxies.client(peer.parse().unwrap(), lines.iter().copied()).to_string()
    }

    #[test]
    fn only_what_trusted_proxies_wrote_is_believed() {
        assert_eq!(client("192.0.2.1", &[b"192.0.2.2"]), "192.0.2.1");
        assert_eq!(client("10.0.0.1", &[]), "10.0.0.1");
        assert_eq!(client("10.0.0.1", &[b"192.0.2.9, 192.0.2.2"]), "192.0.2.2");
        assert_eq!(client("10.0.0.1", &[b"10.0.0.9,192.0.2.2", b"10.0.0.2"]), "192.0.2.2");
        assert_eq!(client("::ffff:10.0.0.1", &[b"\xff, 192.0.2.2:4711"]), "192.0.2.2");
        assert_eq!(client("fd00::1", &[b"192.0.2.9, unknown, 10.0.0.2"]), "10.0.0.2");
    }

    #[test]
    fn ipv6_counts_by_its_first_64_bits() {
        assert_eq!(client("2001:db8:1:2:3:4:5:6", &[]), "2001:db8:1:2::");
        assert_eq!(client("10.0.0.1", &[b"[2001:db8:1:2::7]:80"]), "2001:db8:1:2::");
        assert_eq!(client("10.0.0.1", &[b"[2001:db8:1:3::7]"]), "2001:db8:1:3::");
        assert_eq!(client("::ffff:192.0.2.1", &[]), "192.0.2.1");
    }
}
