"""Deciding which game a typed file is of, from what it says and the shape of its cards."""

from contextlib import suppress
from dataclasses import dataclass

from app.engine.errors import MalformedError
from app.engine.malformed import MisspeltGame
from app.engine.reading.layouts import layout_of
from app.engine.reading.midgames import could_be_a_deal, position_misfit
from app.engine.reading.sheets import Sheet, uncommented
from app.engine.reading.titles import Title, read_title
from app.engine.reading.typed import Line, at_line
from app.engine.reading.unreadable import (
    AtLine,
    InAGuessedGame,
    InAnAssumedGame,
    InOneOfSeveralGames,
    OtherGameAsked,
    StockOrTable,
    TitleOfNoGame,
    TitleOfTwoGames,
)
from app.engine.rules import Rules, with_house_rules
from app.engine.variants import FORTY_THIEVES, KEYS, VARIANTS, Variant, parse_variant, variant_near
from app.reason import Reason, Verbatim


@dataclass(frozen=True, slots=True)
class Naming:
    variant: Variant
    guessed: bool = False
    by_shape: tuple[Variant, ...] = ()  # the games that fit best, if nothing else chose among them

    def explaining(self, cause: Reason) -> Reason:
        """A refusal, with a word on the game if that was a guess."""
        if not self.guessed:
            return cause
        if alike := tuple(other for other in self.by_shape if other is not self.variant):
            return InOneOfSeveralGames(cause, self.variant, alike)
        return (InAGuessedGame if self.by_shape else InAnAssumedGame)(cause, self.variant)


def name_the_game(
    sheet: Sheet, titles: list[Title], asked: Variant | None, house_rules: str
) -> Naming:
    if sheet.game:
        with at_line(sheet.game.number):
            named = _game_of(sheet.game)
            if asked and asked is not named:
                raise MalformedError(OtherGameAsked(named, asked))
        for title in titles:
            if title.linked and named not in title.games and not (sheet.deal or sheet.has_cards):
                raise MalformedError(AtLine(OtherGameAsked(title.games[0], named), title.line))
        return Naming(named)
    _refuse_other_games(sheet, titles, asked)
    fitting = _fitting(sheet, house_rules) if sheet.has_cards else list(VARIANTS.values())
    plain = {game: title for title in titles if title.plain for game in title.games}
    if len(plain) > 1 and not any(each.linked and FORTY_THIEVES in each.games for each in titles):
        plain.pop(FORTY_THIEVES, None)  # it also names the family
    confirmed = {game: title for game, title in plain.items() if game in fitting}
    if asked:
        if confirmed and asked not in plain:
            game, title = confirmed.popitem()
            raise MalformedError(AtLine(OtherGameAsked(game, asked), title.line))
        return Naming(asked)
    if plain:
        return Naming(_the_one(confirmed or plain))
    spoken = {game: title for title in titles for game in title.games if game in fitting}
    likeliest = _the_one(spoken) if spoken else fitting[0]
    for title in [spoken[likeliest]] if spoken else titles:
        if doubts := [game for game in title.perhaps if game in fitting and game is not likeliest]:
            raise MalformedError(AtLine(TitleOfTwoGames(likeliest, doubts[0]), title.line))
    if spoken or not sheet.has_cards:
        return Naming(likeliest, guessed=True)
    if not sheet.deal:  # whose cards would show up a wrong reading
        _refuse_two_readings(sheet, fitting, house_rules)
    alike = tuple(game for game in fitting if game.rules.columns == likeliest.rules.columns)
    return Naming(likeliest, guessed=True, by_shape=alike)


def _game_of(heading: Line) -> Variant:
    title = read_title(heading)
    if title.plain and len(title.games) == 1 and not title.other_game:
        return title.games[0]
    return parse_variant(uncommented(heading).text)


def _the_one(games: dict[Variant, Title]) -> Variant:
    one, *others = games
    if others:
        raise MalformedError(AtLine(TitleOfTwoGames(one, others[0]), games[others[0]].line))
    return one


def _refuse_other_games(sheet: Sheet, titles: list[Title], asked: Variant | None) -> None:
    """Read as Forty Thieves, "Emperor #617" and "Lucsa #617" would silently be another game."""
    named = {game for title in titles if title.plain for game in title.games}
    for title in titles:
        stands_alone = title.numbers and not (asked or named or sheet.deal or sheet.has_cards)
        name = title.other_game or (title.odd_name if stands_alone else "")
        if not name or (named - {FORTY_THIEVES} and not title.numbers):
            continue
        with at_line(title.line):
            if not (meant := variant_near(name, strictly=True)):
                raise MalformedError(TitleOfNoGame(name, KEYS))
            if meant is not asked:
                raise MalformedError(MisspeltGame(name, Verbatim(meant.name)))


def _fitting(sheet: Sheet, house_rules: str) -> list[Variant]:
    """The games whose shape is nearest; first, those that need no house rule to have it."""
    misfits = {}
    for variant in VARIANTS.values():
        with suppress(MalformedError):
            rules = with_house_rules(variant.rules, house_rules)
            misfits[variant] = (_misfit(sheet, rules), _shape(rules) != _shape(variant.rules))
    ranked = sorted(misfits, key=misfits.__getitem__)
    return [game for game in ranked if misfits[game][0] == misfits[ranked[0]][0]] or [FORTY_THIEVES]


def _shape(rules: Rules) -> tuple[int, int]:
    return rules.columns, rules.depth


def _misfit(sheet: Sheet, rules: Rules) -> float:
    """Of a deal and a position that fit equally well, the deal is the likelier."""
    if not sheet.in_progress:
        return layout_of(sheet, rules).misfit
    misfit = position_misfit(sheet, rules) + 0.5
    return min(misfit, layout_of(sheet, rules).misfit) if could_be_a_deal(sheet, rules) else misfit


def _refuse_two_readings(sheet: Sheet, fitting: list[Variant], house_rules: str) -> None:
    """A wrapped stock may end on a line as long as a column."""
    try:
        rules = [with_house_rules(game.rules, house_rules) for game in fitting]
    except MalformedError:
        return
    first, *others = (layout_of(sheet, each) for each in rules)
    for game, other in zip(fitting[1:], others, strict=True):
        if first.misfit == other.misfit == 0 and len(other.stock) > len(first.stock):
            raise MalformedError(AtLine(StockOrTable(fitting[0], game), first.lines[0].line))
