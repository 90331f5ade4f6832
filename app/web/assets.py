"""Static files, served from memory under a fingerprint of them all, and cached for ever."""

import gzip
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b

from fastapi import APIRouter, HTTPException, Request, Response

from app.paths import STATIC

# Spelled out, because the system's table varies, and browsers refuse a module of the wrong type.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}

router = APIRouter()


@dataclass(frozen=True, slots=True)
class _Asset:
    media_type: str
    gzipped: bytes  # alone, since nearly every browser takes it


@cache
def _assets() -> dict[str, _Asset]:
    found = {}
    for path in sorted(STATIC.rglob("*")):
        if path.is_file():
            gzipped = gzip.compress(path.read_bytes())
            asset = _Asset(_TYPES.get(path.suffix, "text/plain"), gzipped)
            found[path.relative_to(STATIC).as_posix()] = asset
    return found


@cache
def _fingerprint() -> str:
    digest = blake2b(digest_size=5)
    for name, asset in _assets().items():
        digest.update(name.encode() + gzip.decompress(asset.gzipped))
    return digest.hexdigest()


def static(path: str) -> str:
    """The fingerprint is a folder, so that modules and style sheets can name one another."""
    return f"/static/{_fingerprint()}/{path}"


@router.get("/static/{fingerprint}/{path:path}")
async def static_file(request: Request, fingerprint: str, path: str) -> Response:
    asset = _assets().get(path)
    if asset is None:
        raise HTTPException(404)
    # During an upgrade a page may ask another release's server; that answer must not be kept.
    current = fingerprint == _fingerprint()
    headers = {"Cache-Control": "public, max-age=31536000, immutable" if current else "no-store"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(asset.gzipped, headers=headers, media_type=asset.media_type)
    return Response(gzip.decompress(asset.gzipped), headers=headers, media_type=asset.media_type)
