"""The addresses at which other devices can reach this server."""

import ipaddress

import ifaddr


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_urls(host: str, port: int) -> list[str]:
    """Where phones find a server that listens on `host`, the likeliest first."""
    if is_loopback(host):
        return []
    if not is_everywhere(host):
        return [http_url(host, port)]
    found = [
        ipaddress.IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    # Home routers mostly hand out 192.168; 172.x is mostly a container bridge.
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
    return [http_url(ip, port) for ip in usable]
