"""A player's connection. It sends what a browser sends, at a fraction of an HTTP library's cost,
because it shares the machine with the server that it measures."""

import asyncio
import gzip
import json
import secrets
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from itertools import count
from typing import Any
from urllib.parse import urlencode, urlsplit

_HEADERS = (
    "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0 Safari/537.36\r\n"
    "Accept: text/html\r\nAccept-Encoding: gzip, deflate, br, zstd\r\n"
    "Sec-Fetch-Site: same-origin\r\nSec-Fetch-Mode: cors\r\nSec-Fetch-Dest: empty\r\n"
)
_FORM = "HX-Request: true\r\nContent-Type: application/x-www-form-urlencoded\r\n"
# The rate limits stay on, so each player has a loopback address of their own.
_ADDRESSES = (str(IPv4Address("127.1.0.1") + number) for number in count())


class RefusalError(Exception):
    pass


@dataclass(slots=True)
class OpenGame:
    id: str
    version: int


@dataclass(slots=True)
class Browser:
    address: str
    token: str = ""
    language: str = "en-GB"
    sizes: list[int] = field(default_factory=list)  # of each board received, compressed
    _streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def deal(self, variant: str = "forty-thieves", **options: str) -> OpenGame:
        self.token = self.token or (await self._api("/guests"))["token"]
        game = await self._api("/games", variant=variant, **options)
        return OpenGame(game["id"], game["version"])

    async def register(self, name: str) -> None:
        self.token = (await self._api("/accounts", name=name, password="open sesame"))["token"]

    async def make_match(self, deals: int) -> str:
        match = await self._api("/matches", variant="forty-thieves", deals=deals, hours=1)
        return str(match["id"])

    async def play(self, game: OpenGame, **fields: str) -> None:
        """Posts the table's form, with a `move` or an `ask`, and an id as its script does."""
        fields["batch"] = secrets.token_hex(16)
        board = await self.post(f"/games/{game.id}/moves", version=str(game.version), **fields)
        self.sizes.append(len(board))
        game.version += "move" in fields

    async def post(self, path: str, **fields: str) -> bytes:
        return await self._send(f"POST {path}", _FORM, urlencode(fields))

    async def get(self, path: str) -> bytes:
        return await self._send(f"GET {path}", "", "")

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _api(self, path: str, **body: object) -> Any:
        headers = "Content-Type: application/json\r\n"
        answer = await self._send(f"POST /api/v1{path}", headers, json.dumps(body))
        return json.loads(_plain(answer))

    async def _send(self, request: str, headers: str, body: str) -> bytes:
        host = urlsplit(self.address)
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection(
                host.hostname, host.port, local_addr=(next(_ADDRESSES), 0)
            )
        reader, writer = self._streams
        writer.write(
            f"{request} HTTP/1.1\r\nHost: {host.netloc}\r\n{_HEADERS}{headers}"
            f"Accept-Language: {self.language}\r\n"
            f"Cookie: session={self.token}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if head[9:12] not in (b"200", b"201"):
            raise RefusalError(f"{request}: {head[9:12].decode()} {_plain(answer)[-300:]!r}")
        return answer


def _plain(body: bytes) -> bytes:
    return gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body
