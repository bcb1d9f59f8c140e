"""What `--lan` prints."""

import io
import sys
from types import SimpleNamespace

import pyte
import pytest
import segno

from mexican_train.server import addresses, listen
from mexican_train.server.terminal_qr import print_qr

URL = "http://192.168.1.20:8000"


@pytest.fixture
def plug_in(monkeypatch):
    def plug_in(*adapters):
        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters
        ]
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
        return addresses.network_addresses("0.0.0.0", 8000)

    return plug_in


@pytest.mark.parametrize(
    "home",
    [
        ("wlp3s0", "10.0.0.23"),
        ("en0", "172.20.10.2"),
        ("br0", "192.168.1.20"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23"),
    ],
)
def test_the_home_network_comes_before_every_other(plug_in, home):
    others = [
        ("virbr0", "192.168.122.1"),
        ("vboxnet0", "192.168.56.1"),
        ("bridge100", "192.168.64.1"),
        ("br-0123456789ab", "192.168.16.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "10.8.0.2"),
        ("utun4", "192.168.200.7"),
        ("wg0", "10.2.0.2"),
        ("tailscale0", "100.101.102.103"),
        ("wwan0", "100.70.1.2"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.57.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.88.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.208.1"),
        ("TAP-Windows Adapter V9", "10.9.0.6"),
        ("NordLynx Tunnel", "10.5.0.2"),
    ]
    first, *rest = plug_in(*others, home)
    assert first.url == f"http://{home[1]}:8000"
    assert {each.adapter for each in rest} == {name for name, _ in others}


def test_it_lists_the_other_addresses_that_a_phone_could_open(plug_in, capsys):
    useless = [("lo", "127.0.0.1"), ("eth1", "169.254.1.1"), ("eth0", ("fe80::1", 0, 0))]
    listen._announce("", plug_in(*useless, ("tun0", "10.8.0.2"), ("eth0", "192.168.1.20")))
    printed = capsys.readouterr().out
    assert f"Phones on your network: {URL}\n" in printed
    assert printed.count("█") > 50
    assert "http://10.8.0.2:8000 (tun0, probably a VPN or a virtual machine)" in printed
    assert printed.count("http://") == 2


def test_it_says_when_it_has_only_a_vpn_to_offer(plug_in, capsys):
    listen._announce("", plug_in(("tun0", "10.8.0.2")))
    assert "on tun0, which may not be your home network" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_code_is_black_on_white_whatever_the_terminals_colours(monkeypatch, encoding):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding, newline="\r\n", write_through=True)
    for name, value in {"FORCE_COLOR": "1", "NO_COLOR": "1", "TERM": "xterm-256color"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "stdout", terminal)
    print_qr(URL)
    screen = pyte.Screen(80, 40)
    pyte.ByteStream(screen).feed(terminal.buffer.getvalue())

    def colour(row, column):
        if encoding == "ascii":
            return screen.buffer[row][2 * column].bg
        cell = screen.buffer[row // 2][column]
        return cell.fg if cell.data in ("█", "▀▄"[row % 2]) else cell.bg

    for row, squares in enumerate(segno.make_qr(URL).matrix_iter(border=2)):
        shown = [colour(row, column) for column in range(len(squares))]
        assert shown == ["000000" if is_dark else "ffffff" for is_dark in squares]
