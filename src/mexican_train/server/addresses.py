"""The addresses at which other devices can reach this server."""

import ipaddress
import re
from typing import NamedTuple

import ifaddr

# Adapters of VPNs, virtual machines and containers: how Linux and macOS begin their names, then
# what Windows has in its descriptions. Linux's `br0` is left out, as it is often the real network.
_VIRTUAL = re.compile(
    r"^(?:tun|tap|utun|wg|ppp|ipsec|zt|feth|ham\d|nordlynx|proton|cscotun|gpd|cni|flannel|podman"
    r"|br-[0-9a-f]{12}|bridge\d{3}|virbr|vbox|vmnet|vmenet|vnic|veth|lx[cd]br|incusbr|mpqemubr)"
    r"|vpn|virtual|vmware|hyper-v|parallels|docker|tailscale|zerotier|wireguard|wintun|tunnel"
    r"|anyconnect|hamachi|mullvad|warp",
    re.IGNORECASE,
)


class Address(NamedTuple):
    url: str
    adapter: str = ""
    is_virtual: bool = False


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_public(host: str) -> bool:
    return ipaddress.ip_address(host.removeprefix("::ffff:")).is_global


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_urls(host: str, port: int) -> list[str]:
    return [address.url for address in network_addresses(host, port)]


def network_addresses(host: str, port: int) -> list[Address]:
    """Where phones find a server that listens on `host`, the likeliest first."""
    if is_loopback(host):
        return []
    if not is_everywhere(host):
        return [Address(http_url(host, port))]
    found = {
        ip: Address(http_url(str(ip), port), name, bool(_VIRTUAL.search(name)))
        for ip, name in _adapters()
        if not ip.is_loopback and not ip.is_link_local
    }

    def doubts(ip: ipaddress.IPv4Address) -> tuple[bool, ...]:
        # Home routers mostly hand out 192.168; 172.x is mostly a container bridge.
        unlike_home = (not str(ip).startswith(start) for start in ("192.168.", "10."))
        return (found[ip].is_virtual, not ip.is_private, *unlike_home)

    return [found[ip] for ip in sorted(found, key=doubts)]


def _adapters() -> list[tuple[ipaddress.IPv4Address, str]]:
    return [
        (ipaddress.IPv4Address(ip.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
