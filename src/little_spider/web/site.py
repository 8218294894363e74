"""Where the table is served, and to whom."""

import ipaddress
import secrets
import socket
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Site:
    """With neither `host` nor `public_url`, there is one player, on this machine. With either, the
    site is shared: each browser is a player, and one that presents `owner_key` is the local one."""

    host: str | None = None
    public_url: str | None = None
    owner_key: str = field(default_factory=lambda: secrets.token_urlsafe(16))

    @property
    def is_shared(self) -> bool:
        return bool(self.host or self.public_url)

    @property
    def is_encrypted(self) -> bool:
        return urlsplit(self.public_url or "").scheme == "https"

    def answers_to(self, host_header: str) -> bool:
        """Another site can point a name of its own at this machine, so only known names will do.
        Nobody can do that with a plain address."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
            return name in self._names or ipaddress.ip_address(name).is_loopback or self.is_shared
        except ValueError:
            return False

    def is_own_origin(self, origin: str, host_header: str) -> bool:
        public = urlsplit(self.public_url or f"http://{host_header}")
        own = (
            f"http://{host_header}",
            f"https://{host_header}",
            f"{public.scheme}://{public.netloc}",
        )
        return origin.lower() in map(str.lower, own)

    @cached_property
    def _names(self) -> set[str]:
        if not self.is_shared:
            return {"localhost"}
        machine = socket.gethostname()
        names = (machine, f"{machine}.local", self.host, urlsplit(self.public_url or "").hostname)
        return {"localhost", *(name.lower() for name in names if name)}
