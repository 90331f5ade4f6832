"""Registering, signing in and out, and looking after an account."""

import hmac
from dataclasses import dataclass

from app.engine.errors import quoted
from app.engine.game import Status
from app.services.callers import Caller, find_player, issue_token, player_or_visitor, require_player
from app.services.errors import InvalidError, NotAllowedError, NotFoundError, NotSignedInError
from app.services.games import resign_for
from app.services.limits import Limit
from app.services.names import name_key, tidy_name
from app.services.passwords import hash_code, hash_password, new_code, password_matches
from app.services.site import Site
from app.store import games, merging, players
from app.store.database import Connection
from app.store.values import Account

_WRONG_PASSWORD = "That name and password do not match."


@dataclass(frozen=True, slots=True)
class Welcome:
    token: str
    recovery_code: str  # only its hash is kept, so it can be shown just this once


def register(site: Site, caller: Caller, name: str, password: str) -> Welcome:
    """A guest becomes the account, games and all."""
    name = tidy_name(name)
    site.limiter.count(Limit.ACCOUNTS, caller.address)
    password_hash = hash_password(password)
    with site.write() as connection:
        # A program that sends a dead token should hear that its games would not be kept.
        player = player_or_visitor(connection, caller, lock=True) if caller.token else None
        if player is None or player.name is not None:
            player = players.add_guest(connection, site.now())
        try:
            players.set_name(connection, player.id, name, name_key(name))
        except players.NameTakenError:
            raise InvalidError(f"The name {quoted(name)} is taken. Choose another.") from None
        return _start_afresh(site, connection, player.id, password_hash)


def sign_in(site: Site, caller: Caller, name: str, password: str) -> str:
    """Returns a token. A guest's games join the account."""
    checked = _check_password(site, caller, name, password)
    if checked is None:
        raise NotSignedInError(_WRONG_PASSWORD)
    with site.write() as connection:
        account = players.account_named(connection, name_key(name), lock=True)
        if account is None or account.password_hash != checked.password_hash:
            raise NotSignedInError(_WRONG_PASSWORD)
        _merge_guest(connection, caller, account)
        return issue_token(site, connection, account.id)


def sign_out(site: Site, caller: Caller) -> None:
    with site.write() as connection:
        if player_or_visitor(connection, caller):
            players.remove_token(connection, caller.token_hash)


def change_password(site: Site, caller: Caller, password: str, new_password: str) -> None:
    """Ends every other sign-in."""
    account = _confirm_account(site, caller, password)
    password_hash = hash_password(new_password)
    with site.write() as connection:
        require_player(connection, caller, lock=True)
        players.set_password(connection, account.id, password_hash)
        players.remove_tokens(connection, account.id, but=caller.token_hash)


def renew_recovery_code(site: Site, caller: Caller, password: str) -> str:
    account, code = _confirm_account(site, caller, password), new_code()
    with site.write() as connection:
        require_player(connection, caller, lock=True)
        players.set_recovery_code(connection, account.id, hash_code(code))
    return code


def recover(site: Site, caller: Caller, name: str, code: str, new_password: str) -> Welcome:
    """Uses up the recovery code, and ends every other sign-in."""
    site.limiter.count(Limit.SIGN_INS, caller.address)
    password_hash = hash_password(new_password)
    with site.write() as connection:
        account = players.account_named(connection, name_key(name), lock=True)
        if account is None or not hmac.compare_digest(account.recovery_hash, hash_code(code)):
            raise NotSignedInError("That name and recovery code do not match.")
        _merge_guest(connection, caller, account)
        return _start_afresh(site, connection, account.id, password_hash)


def delete(site: Site, caller: Caller, password: str) -> None:
    """Deletes the caller and all that is theirs. A guest has no password to give."""
    with site.read() as connection:
        player = require_player(connection, caller)
    if player.name is not None:
        _confirm_account(site, caller, password)
    with site.write() as connection:
        players.remove(connection, require_player(connection, caller, lock=True).id)


def reset_password(site: Site, name: str) -> tuple[str, str]:
    """For the operator. Ends every sign-in, and returns a new password and recovery code."""
    password = new_code().lower()
    password_hash = hash_password(password)
    with site.write() as connection:
        account = _require_account(connection, name)
        return password, _set_secrets(connection, account.id, password_hash)


def remove_account(site: Site, name: str) -> None:
    """For the operator."""
    with site.write() as connection:
        players.remove(connection, _require_account(connection, name).id)


def _require_account(connection: Connection, name: str) -> Account:
    account = players.account_named(connection, name_key(name), lock=True)
    if account is None:
        raise NotFoundError(f"There is no account called {quoted(name)}.")
    return account


def _set_secrets(connection: Connection, player_id: int, password_hash: str) -> str:
    code = new_code()
    players.set_password(connection, player_id, password_hash)
    players.set_recovery_code(connection, player_id, hash_code(code))
    players.remove_tokens(connection, player_id)
    return code


def _start_afresh(
    site: Site, connection: Connection, player_id: int, password_hash: str
) -> Welcome:
    code = _set_secrets(connection, player_id, password_hash)
    return Welcome(issue_token(site, connection, player_id), code)


def _check_password(site: Site, caller: Caller, name: str, password: str) -> Account | None:
    key = name_key(name)
    guesser = f"{caller.address} {key}"
    site.limiter.count(Limit.SIGN_INS, caller.address)
    site.limiter.count(Limit.GUESSES, guesser)
    site.limiter.count(Limit.GUESSES_ANYWHERE, key)
    with site.read() as connection:
        account = players.account_named(connection, key)
    if not password_matches(account.password_hash if account else None, password):
        return None
    site.limiter.forget(Limit.GUESSES, guesser)
    return account


def _confirm_account(site: Site, caller: Caller, password: str) -> Account:
    with site.read() as connection:
        player = require_player(connection, caller)
    if player.name is None:
        raise NotAllowedError("A guest has no password. Register first.")
    account = _check_password(site, caller, player.name, password)
    if account is None:
        raise InvalidError("That is not your current password.")
    return account


def _merge_guest(connection: Connection, caller: Caller, account: Account) -> None:
    # Only a guest is locked second: two accounts signing in to each other would deadlock.
    guest = find_player(connection, caller)
    if guest and guest.name is None:
        guest = find_player(connection, caller, lock=True)
    if guest is None or guest.name is not None:
        return
    for game_id in merging.second_attempts(connection, guest.id, account.id):
        attempt = games.by_id(connection, game_id, lock=True)
        if attempt and attempt.game.status is Status.PLAYING:
            resign_for(connection, attempt)
        merging.set_aside(connection, game_id)
    merging.move_games(connection, guest.id, account.id)
    players.remove(connection, guest.id)
