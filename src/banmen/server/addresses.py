"""The address at which other people can open this hall."""

from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from typing import Literal, Self
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

# Adapters of containers, virtual machines and tunnels: a phone on the same Wi-Fi cannot reach them.
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "bridge", "tun", "utun", "tap", "wg")
_VIRTUAL_MAKERS = ("virtual", "vmware", "hyper-v")

Reach = Literal["public", "lan", "loopback"]


@dataclass(frozen=True)
class Addresses:
    local: str
    """For a browser on this machine."""
    lan: str | None
    public: str | None
    root_path: str

    @classmethod
    def of(cls, host: str, port: int, public_url: str | None, root_path: str = "") -> Self:
        """The addresses of a server that is bound to `host`."""
        everywhere = host in ("0.0.0.0", "::")
        lan = lan_address() if everywhere else None if is_loopback(host) else host
        local = _url("127.0.0.1" if everywhere else host, port, root_path)
        return cls(local, lan and _url(lan, port, root_path), public_url, root_path)

    def for_friends(self, connection: HTTPConnection) -> tuple[str, Reach]:
        """The best address to pass on. One that has brought this visitor from another machine is known to work."""
        if self.public is not None:
            return self.public, "public"
        host = connection.headers.get("host", "")
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        if _names_another_machine(host):
            return f"{scheme}://{host}{self.root_path}/", "lan"
        if scheme == "https" and self.lan is None:  # by way of a proxy on this machine
            return f"https://{host}{self.root_path}/", "loopback"
        return (self.local, "loopback") if self.lan is None else (self.lan, "lan")


def lan_address() -> str | None:
    """This machine's most likely IPv4 address on the local network."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL_ADAPTERS) or any(maker in name for maker in _VIRTUAL_MAKERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                found.append((virtual, not address.is_private, not str(address).startswith("192.168."), str(address)))
    return min(found)[-1] if found else None


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


@lru_cache(maxsize=64)
def _names_another_machine(host_header: str) -> bool:
    try:
        name = urlsplit(f"//{host_header}").hostname
    except ValueError:
        return False
    return name is not None and not is_loopback(name)


def _url(host: str, port: int, root_path: str) -> str:
    return f"http://[{host}]:{port}{root_path}/" if ":" in host else f"http://{host}:{port}{root_path}/"
