"""Settings, from flags or FORTY_THIEVES_* variables. docs/hosting.md describes each."""

import unicodedata
from ipaddress import ip_network

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.paths import LANGUAGES

ENV_PREFIX = "FORTY_THIEVES_"


def _default_database_url() -> str:
    folder = user_data_path("forty-thieves", appauthor=False)
    return f"sqlite:///{folder / 'forty-thieves.sqlite3'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=ENV_PREFIX, env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    workers: int = Field(default=1, ge=1)
    database_url: str = Field(default_factory=_default_database_url, repr=False)
    site_name: str = Field(default="", max_length=40)
    invitation_only: bool = False
    trusted_proxies: str = ""
    cookie_name: str = Field(default="session", pattern=r"^[A-Za-z0-9_-]{1,64}$")
    language: str = "en"  # for a browser that asks for none of ours
    rate_limits: bool = True
    access_log: bool = False
    solver_processes: int = Field(default=1, ge=1)
    deal_stock: int = Field(default=30, ge=0, le=1000)
    leaderboard_min_games: int = Field(default=20, ge=1)

    @field_validator("language")
    @classmethod
    def _check_language(cls, code: str) -> str:
        known = ["en", *sorted(path.stem for path in LANGUAGES.glob("*.po"))]
        if code not in known:
            raise ValueError(f"must be one of {', '.join(known)}")
        return code

    @field_validator("site_name")
    @classmethod
    def _check_name(cls, text: str) -> str:
        name = " ".join(text.split())
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            raise ValueError("It must be UTF-8 text, with no control characters")
        return name

    @field_validator("trusted_proxies")
    @classmethod
    def _check_proxies(cls, text: str) -> str:
        """A slip here would put every player behind the proxy's one address, unnoticed."""
        if text.strip() not in ("", "*"):
            for proxy in text.split(","):
                ip_network(proxy.strip())
        return text.strip()
