//! Who may ask: this machine's own browser, from the server's own page.

use std::net::{Ipv4Addr, Ipv6Addr};

use hyper::header::{self, HeaderMap};

/// Whether another site is behind a request: through its own name for this machine, or from its
/// own page, even one on another port here. Such a page may link to this one, but may not set it
/// to work.
pub fn is_foreign(headers: &HeaderMap, is_work: bool) -> bool {
    let mut hosts = headers.get_all(header::HOST).iter();
    let (Some(Ok(host)), None) = (hosts.next().map(|host| host.to_str()), hosts.next()) else {
        return true;
    };
    let own_origin = format!("http://{host}");
    let mut origins = headers.get_all(header::ORIGIN).iter();
    let is_from_afar = headers
        .get("sec-fetch-site")
        .is_some_and(|site| site != "same-origin" && site != "none");
    !is_loopback(host)
        || !origins.all(|origin| {
            origin
                .as_bytes()
                .eq_ignore_ascii_case(own_origin.as_bytes())
        })
        || (is_work && is_from_afar)
}

/// Any port will do, since a forwarded one need not be the server's own.
fn is_loopback(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    match name
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    {
        Some(address) => address.parse() == Ok(Ipv6Addr::LOCALHOST),
        None => {
            name.eq_ignore_ascii_case("localhost")
                || name
                    .parse()
                    .is_ok_and(|address: Ipv4Addr| address.is_loopback())
        }
    }
}
