//! Whose address a request counts against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// An IPv4 address, or an IPv6 network of 64 bits, since one machine has all of those.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

/// The other end of a connection, which may be a proxy.
#[derive(Debug, Clone, Copy)]
pub struct Peer(pub IpAddr);

impl Peer {
    pub fn is_among(self, proxies: &[IpNet]) -> bool {
        proxies.iter().any(|network| network.contains(&self.0.to_canonical()))
    }

    pub fn address(self) -> Address {
        Address(match self.0.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }

    /// Each proxy adds the address that it heard from, so only the last entries can be believed.
    pub fn client(mut self, headers: &HeaderMap, proxies: &[IpNet]) -> Address {
        let lines = headers.get_all("x-forwarded-for").iter();
        let entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        for earlier in entries.rev().map_while(parse) {
            if !self.is_among(proxies) {
                break;
            }
            self = Self(earlier);
        }
        self.address()
    }
}

fn parse(entry: &[u8]) -> Option<IpAddr> {
    let entry = str::from_utf8(entry).ok()?.trim();
    entry.parse().or_else(|_| entry.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxy_speaks_for_another_address() {
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        for (peer, forwarded, client) in [
            ("192.0.2.1", &["192.0.2.9"][..], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("::ffff:10.0.0.1", &["192.0.2.9:443"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.7, 192.0.2.8", "192.0.2.9, 10.0.0.2"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.9, unknown"], "10.0.0.1"),
            ("10.0.0.1", &["2001:db8:1:2:3:4:5:6"], "2001:db8:1:2::"),
        ] {
            let mut headers = HeaderMap::new();
            for line in forwarded {
                headers.append("x-forwarded-for", line.parse().unwrap());
            }
            let found = Peer(peer.parse().unwrap()).client(&headers, &proxies);
            assert_eq!(found, Address(client.parse().unwrap()), "{peer} {forwarded:?}");
        }
    }
}
