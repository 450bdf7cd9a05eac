"""The addresses at which this computer could be reached, found without sending anything."""

import re
from ipaddress import ip_address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

LOOPBACK = "127.0.0.1"
_NOT_THE_HOUSE = re.compile(
    r"docker|^br-|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|wsl|^bridge|^u?tun|^tap|^wg|tailscale|^zt",
    re.I,
)


class Adapter(NamedTuple):
    address: str
    name: str
    wireless: bool = False


def ranked(adapters: list[Adapter]) -> list[Adapter]:
    """The one that a phone in the same house is likeliest to reach comes first."""

    def unlikelihood(adapter: Adapter) -> tuple[bool, ...]:
        address = ip_address(adapter.address)
        virtual = bool(_NOT_THE_HOUSE.search(adapter.name))
        usual = adapter.address.startswith("192.168.")
        return (
            address.is_loopback,
            address.is_link_local,
            virtual,
            not address.is_private,
            not adapter.wireless,
            not usual,
        )

    return sorted(adapters, key=unlikelihood)


def adapters() -> list[Adapter]:
    return ranked(_running()) or [Adapter(LOOPBACK, "")]


def _running() -> list[Adapter]:
    return [
        Adapter(entry.ip().toString(), each.humanReadableName(), each.type() == each.InterfaceType.Wifi)
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & QNetworkInterface.InterfaceFlag.IsRunning
        for entry in each.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
