//! Which addresses the server may send to. Nothing here does I/O.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use ipnet::{Ipv4Net, Ipv6Net};
use url::{Host, Url};

use crate::limits::URL_BYTES;

/// Where a server may send requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// To public HTTPS addresses.
    Public,
    /// Nowhere, so there are no alerts.
    Off,
    /// For tests: to this one address, with or without TLS, and to no other.
    Mock(SocketAddr),
}

const fn v4(a: u8, b: u8, c: u8, bits: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(a, b, c, 0), bits)
}

const fn v6(a: u16, b: u16, bits: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(a, b, 0, 0, 0, 0, 0, 0), bits)
}

const SPECIAL_V4: [Ipv4Net; 15] = [
    v4(0, 0, 0, 8),
    v4(10, 0, 0, 8),
    // Shared by a carrier's customers.
    v4(100, 64, 0, 10),
    v4(127, 0, 0, 8),
    // Azure serves each machine its own host's services here.
    Ipv4Net::new_assert(Ipv4Addr::new(168, 63, 129, 16), 32),
    v4(169, 254, 0, 16),
    v4(172, 16, 0, 12),
    v4(192, 0, 0, 24),
    v4(192, 0, 2, 24),
    v4(192, 88, 99, 24),
    v4(192, 168, 0, 16),
    v4(198, 18, 0, 15),
    v4(198, 51, 100, 24),
    v4(203, 0, 113, 24),
    // Multicast, reserved and broadcast.
    v4(224, 0, 0, 3),
];

const GLOBAL_V6: Ipv6Net = v6(0x2000, 0, 3);
/// Protocol assignments such as Teredo, documentation, 6to4, and documentation again.
const SPECIAL_V6: [Ipv6Net; 4] =
    [v6(0x2001, 0, 23), v6(0x2001, 0xdb8, 32), v6(0x2002, 0, 16), v6(0x3fff, 0, 20)];
/// A host with only IPv6 reaches an IPv4 address through this prefix.
const NAT64: Ipv6Net = v6(0x64, 0xff9b, 96);

fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(it) => !SPECIAL_V4.iter().any(|net| net.contains(&it)),
        IpAddr::V6(it) if NAT64.contains(&it) => {
            is_public(Ipv4Addr::from_bits(it.to_bits() as u32).into())
        }
        IpAddr::V6(it) => GLOBAL_V6.contains(&it) && !SPECIAL_V6.iter().any(|n| n.contains(&it)),
    }
}

impl Outgoing {
    /// All that can be judged without a lookup. The cause never quotes the address.
    pub(crate) fn check_url(self, text: &str) -> Result<Url, String> {
        let too_long = || format!("it has more than {URL_BYTES} bytes");
        let url = Url::parse(text).map_err(|_| "it is not a whole address, from https:// on")?;
        let literal = match url.host() {
            Some(Host::Ipv4(it)) => Some(IpAddr::from(it)),
            Some(Host::Ipv6(it)) => Some(it.into()),
            _ => None,
        };
        let cause = match self {
            _ if url.as_str().len() > URL_BYTES => return Err(too_long()),
            Self::Mock(mock) if literal.zip(url.port()) == Some((mock.ip(), mock.port())) => {
                return Ok(url);
            }
            Self::Mock(_) | Self::Off => "this server does not send there",
            _ if url.scheme() != "https" => "it must begin with https://",
            _ if url.port().is_some() => "it may have no port but 443",
            _ if !url.username().is_empty() || url.password().is_some() => {
                "it may have no user name or password"
            }
            _ if literal.is_some_and(|it| !is_public(it)) || url.domain().is_some_and(is_local) => {
                "it is not on the public internet"
            }
            _ => return Ok(url),
        };
        Err(cause.to_owned())
    }

    /// Whether the server may connect to what a name has resolved to. One bad address spoils all.
    pub(crate) fn allows(self, resolved: &[SocketAddr]) -> bool {
        let is_allowed = |address: &SocketAddr| match self {
            Self::Public => is_public(address.ip()) && address.port() == 443,
            Self::Off => false,
            Self::Mock(mock) => *address == mock,
        };
        !resolved.is_empty() && resolved.iter().all(is_allowed)
    }
}

/// Only for an early answer. What a name resolves to is what decides.
fn is_local(name: &str) -> bool {
    let last = name.trim_end_matches('.').rsplit_once('.').map(|(_, last)| last);
    last.is_none_or(|last| matches!(last, "localhost" | "local" | "internal" | "arpa"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allows(addresses: &str) -> bool {
        let all = addresses.split_whitespace().map(|it| SocketAddr::new(it.parse().unwrap(), 443));
        Outgoing::Public.allows(&Vec::from_iter(all))
    }

    #[test]
    fn only_public_addresses_are_allowed() {
        let private = "0.0.0.0 0.255.0.1 10.0.0.1 100.64.0.0 100.127.255.255 127.0.0.1 127.9.9.9
            168.63.129.16 169.254.169.254 172.16.0.0 172.31.255.255 192.0.0.192 192.0.2.1
            192.88.99.1 192.168.1.1 198.18.0.1 198.19.255.255 198.51.100.1 203.0.113.1 224.0.0.1
            240.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1
            ::ffff:8.8.8.8 ::ffff:0:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b::169.254.169.254
            64:ff9b:1::8.8.8.8 100::1 2001::1 2001:2::1 2001:db8::1 2002:7f00:1:: 2002:808:808::
            3fff::1 5f00::1 fc00::1 fd00:ec2::254 fe80::1 fec0::1 ff02::1";
        private.split_whitespace().for_each(|it| assert!(!allows(it), "{it}"));
        let public = "1.1.1.1 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255
            172.32.0.0 198.20.0.0 223.255.255.255 64:ff9b::8.8.8.8 2001:200::1 2606:4700::1111";
        public.split_whitespace().for_each(|it| assert!(allows(it), "{it}"));
    }

    #[test]
    fn every_address_of_a_name_must_be_allowed() {
        assert!(allows("1.1.1.1 2606:4700::1111"));
        assert!(!allows("1.1.1.1 10.0.0.1"));
        assert!(!allows(""));
        assert!(!Outgoing::Public.allows(&["1.1.1.1:22".parse().unwrap()]));
        assert!(!Outgoing::Off.allows(&["1.1.1.1:443".parse().unwrap()]));
    }

    #[test]
    fn an_address_is_judged_as_it_would_be_used() {
        let long = format!("https://example.org/{}", "é".repeat(400));
        for (url, cause) in [
            ("example.org/hook", "whole address"),
            ("http://example.org/", "https://"),
            ("file:///etc/hosts", "https://"),
            ("https://example.org:8443/", "port"),
            ("https://example.org@10.0.0.1/", "user name"),
            ("https://127.1/", "public"),
            ("https://2130706433/", "public"),
            ("https://0x7f.0.0.1/", "public"),
            ("https://０１２.0.0.1/", "public"),
            ("https://[::ffff:7f00:1]/", "public"),
            ("https://localhost./", "public"),
            ("https://a.LOCALHOST/", "public"),
            ("https://printer.local/", "public"),
            (&long, "bytes"),
        ] {
            let said = Outgoing::Public.check_url(url).unwrap_err();
            assert!(said.contains(cause), "{url}: {said}");
        }
        let pasted = Outgoing::Public.check_url(" HTTPS://Example.org:443/a?b=c\n").unwrap();
        assert_eq!(pasted.as_str(), "https://example.org/a?b=c");
    }

    #[test]
    fn a_mock_is_the_only_address_that_its_setting_allows() {
        let mock = Outgoing::Mock("127.0.0.1:9000".parse().unwrap());
        assert!(mock.check_url("http://127.0.0.1:9000/a").is_ok());
        for url in ["http://127.0.0.1:9001/", "http://127.0.0.2:9000/", "https://example.org/"] {
            assert!(mock.check_url(url).is_err(), "{url}");
        }
        assert!(Outgoing::Public.check_url("http://127.0.0.1:9000/a").is_err());
    }
}
