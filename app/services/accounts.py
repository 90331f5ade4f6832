"""Registering, signing in and out, and looking after an account."""

import hmac
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from app.services.admission import require_invitation
from app.services.callers import (
    Caller,
    add_player,
    find_player,
    hand_on_choices,
    hashed,
    issue_token,
    player_or_visitor,
    require_player,
)
from app.services.clubs.membership import leave_all
from app.services.errors import (
    InvalidError,
    NotAllowedError,
    NotFoundError,
    NotReadyError,
    NotSignedInError,
)
from app.services.limits import Limit
from app.services.names import name_key, name_look, require_short, tidy_name
from app.services.passwords import hash_code, hash_password, new_code, password_matches
from app.services.refusals import (
    CodeAlreadyReplaced,
    GuestHasNoPassword,
    NameIsTaken,
    NameLooksTaken,
    NoSuchAccount,
    NotCurrentPassword,
    StillSignedIn,
    WrongPassword,
    WrongRecoveryCode,
)
from app.services.site import Site
from app.services.ways import every_way
from app.store import merging, players, receipts
from app.store.database import Connection
from app.store.values import Account

_LISTED_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class Welcome:
    token: str
    recovery_code: str  # only its hash is kept, so it can be shown just this once


def register(site: Site, caller: Caller, name: str, password: str, invitation: str = "") -> Welcome:
    """A guest becomes the account, games and all."""
    require_short(name, password)
    require_invitation(site, caller.address, invitation)
    name = tidy_name(name)
    site.limiter.count(Limit.ACCOUNTS, caller.address)
    password_hash = hash_password(password)
    with site.write() as connection:
        # A program that sends a dead token should hear that its games would not be kept.
        player = player_or_visitor(connection, caller, lock=True) if caller.token else None
        if player is None or player.name is not None:
            player = add_player(site, connection, caller)
        _set_name(connection, player.id, name)
        return _start_afresh(site, connection, player.id, password_hash)


def sign_in(site: Site, caller: Caller, name: str, password: str) -> str:
    """Returns a token. A guest's games join the account."""
    require_short(name, password)
    checked = _check_password(site, caller, name, password)
    if checked is None:
        raise NotSignedInError(WrongPassword())
    with site.write() as connection:
        account = players.account_named(connection, name_key(name), lock=True)
        if account is None or account.password_hash != checked.password_hash:
            raise NotSignedInError(WrongPassword())
        _merge_guest(connection, caller, account)
        return issue_token(site, connection, account.id)


def sign_out(site: Site, caller: Caller) -> None:
    try:
        with site.write() as connection:
            if player_or_visitor(connection, caller):
                players.remove_token(connection, caller.token_hash)
    except NotReadyError as error:
        raise NotReadyError(StillSignedIn(), error.retry_after) from error


def change_password(site: Site, caller: Caller, password: str, new_password: str) -> None:
    """Ends every other sign-in."""
    require_short(new_password)
    account = _confirm_account(site, caller, password)
    password_hash = hash_password(new_password)
    with site.write() as connection:
        require_player(connection, caller, lock=True)
        players.set_password(connection, account.id, password_hash)
        players.remove_tokens(connection, account.id, but=caller.token_hash)


def change_name(site: Site, caller: Caller, name: str, password: str) -> str:
    """Returns it as it will be shown. It takes the password, since the name signs in too."""
    name = tidy_name(name)
    account = _confirm_account(site, caller, password)
    site.limiter.count(Limit.NAMES, account.id)
    with site.write() as connection:
        _rename(connection, require_player(connection, caller, lock=True).id, name)
    return name


def recovery_code_mark(site: Site, caller: Caller) -> str:
    """Stands for the caller's present code, and says nothing of it."""
    with site.read() as connection:
        player = find_player(connection, caller)
        account = player and players.account_named(connection, name_key(player.name or ""))
    return _mark_of_code(account) if account else ""


def renew_recovery_code(site: Site, caller: Caller, password: str, replaces: str = "") -> str:
    """`replaces` is the mark of the code that the player means to cancel."""
    _confirm_account(site, caller, password)
    code = new_code()
    with site.write() as connection:
        player = require_player(connection, caller, lock=True)
        account = _require_account(connection, player.name or "")
        if replaces and replaces != _mark_of_code(account):
            raise InvalidError(CodeAlreadyReplaced())
        players.set_recovery_code(connection, account.id, hash_code(code))
        receipts.remove_all_of(connection, account.id)  # or a reload could show the old code
    return code


def recover(site: Site, caller: Caller, name: str, code: str, new_password: str) -> Welcome:
    """Uses up the recovery code, and ends every other sign-in."""
    require_short(name, code, new_password)
    site.limiter.count(Limit.SIGN_INS, caller.address)
    password_hash = hash_password(new_password)
    with site.write() as connection:
        account = players.account_named(connection, name_key(name), lock=True)
        if account is None or not hmac.compare_digest(account.recovery_hash, hash_code(code)):
            raise NotSignedInError(WrongRecoveryCode())
        _merge_guest(connection, caller, account)
        return _start_afresh(site, connection, account.id, password_hash)


def delete(site: Site, caller: Caller, password: str) -> None:
    """Deletes the caller and all that is theirs. A guest has no password to give."""
    with site.read() as connection:
        player = require_player(connection, caller)
    if player.name is not None:
        _confirm_account(site, caller, password)
    with site.write() as connection:
        _remove(site, connection, require_player(connection, caller, lock=True).id)


def reset_password(site: Site, name: str) -> tuple[str, str]:
    """For the operator. Ends every sign-in, and returns a new password and recovery code."""
    password = new_code().lower()
    password_hash = hash_password(password)
    with site.write() as connection:
        account = _require_account(connection, name)
        return password, _set_secrets(connection, account.id, password_hash)


def every_account(site: Site, containing: str = "") -> Iterator[players.Listed]:
    """For the operator. They are read a few at a time, however many there are."""
    require_short(containing)
    text = containing.encode(errors="replace").decode()
    part, last = unicodedata.normalize("NFKC", text.casefold()), ""
    while True:
        with site.read() as connection:
            found = players.accounts_after(connection, last, part, _LISTED_AT_ONCE)
        if not found:
            return
        yield from found
        last = found[-1].key


def rename_account(site: Site, name: str, new_name: str) -> str:
    """For the operator. Returns the new name as it will be shown."""
    new_name = tidy_name(new_name)
    with site.write() as connection:
        _rename(connection, _require_account(connection, name).id, new_name)
    return new_name


def remove_account(site: Site, name: str) -> None:
    """For the operator."""
    with site.write() as connection:
        _remove(site, connection, _require_account(connection, name).id)


def _remove(site: Site, connection: Connection, player_id: int) -> None:
    leave_all(connection, player_id, site.now())
    players.remove(connection, player_id)


def _rename(connection: Connection, player_id: int, name: str) -> None:
    _set_name(connection, player_id, name)
    receipts.remove_all_of(connection, player_id)  # a kept page would show the old name


def _set_name(connection: Connection, player_id: int, name: str) -> None:
    holder = players.account_named(connection, name_key(name))
    if holder and holder.id != player_id:
        raise InvalidError(NameIsTaken(name))
    try:
        players.set_name(connection, player_id, name, name_key(name), name_look(name))
    except players.NameTakenError:
        raise InvalidError(NameLooksTaken(name)) from None


def _require_account(connection: Connection, name: str) -> Account:
    account = players.account_named(connection, name_key(name), lock=True)
    if account is None:
        raise NotFoundError(NoSuchAccount(name))
    return account


def _mark_of_code(account: Account) -> str:
    return hashed(account.recovery_hash)[:12]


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
    site.limiter.count(Limit.SIGN_INS, caller.address)
    with site.read() as connection:
        account = players.account_named(connection, key)
    # Guesses are at one password, so those at an old one never hold up a new one, on any server.
    target = key, hashed(account.password_hash if account else "")
    guesser = caller.address, target
    site.limiter.count(Limit.GUESSES, guesser)
    site.limiter.count(Limit.GUESSES_ANYWHERE, target)
    if not password_matches(account.password_hash if account else None, password):
        return None
    site.limiter.forget(Limit.GUESSES, guesser)
    return account


def _confirm_account(site: Site, caller: Caller, password: str) -> Account:
    require_short(password)
    with site.read() as connection:
        player = require_player(connection, caller)
    if player.name is None:
        raise NotAllowedError(GuestHasNoPassword())
    account = _check_password(site, caller, player.name, password)
    if account is None or account.id != player.id:  # the name may just have changed hands
        raise InvalidError(NotCurrentPassword())
    return account


def _merge_guest(connection: Connection, caller: Caller, account: Account) -> None:
    # Only a guest is locked second: two accounts signing in to each other would deadlock.
    guest = find_player(connection, caller)
    if guest and guest.name is None:
        guest = find_player(connection, caller, lock=True)
    if guest is None or guest.name is not None:
        return
    for way in every_way().values():
        way.before_merging(connection, guest.id, account.id)
    merging.move_games(connection, guest.id, account.id)
    hand_on_choices(connection, guest, account.id)
    players.remove(connection, guest.id)
