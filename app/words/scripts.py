"""The few sentences that the browser's scripts need. Pages carry them, and scripts fill them in."""

from collections.abc import Mapping
from functools import cache

from app.engine.cards import DECK
from app.reason import N_
from app.words.cards import card_name
from app.words.language import Language, pgettext, speaking, spoken
from app.words.sentences import Plural

# A sentence, or one for each of the language's plural categories, such as "one" and "other".
Words = dict[str, str | dict[str, str]]

PAGES: Mapping[str, str | Plural] = {
    "copied": N_("Copied"),
    "selected": N_("Selected: now copy it"),
    "ready": N_("Ready"),
    "unreachable": N_("The site cannot be reached just now."),
    "notAnswering": N_("The site is not answering just now."),
}

TABLE: Mapping[str, str | Plural] = {
    "thinking": N_("Thinking…"),
    "dealing": N_("Finding a deal…"),
    "waiting": N_("Waiting for the site…"),
    "offline": N_("The site is not answering. Your taps will be played when it does."),
    "offlineToLeave": N_("The site is not answering. That page will open when it does."),
    "tooFast": N_("The site has asked for a pause. Your game will go on by itself."),
    "queueFull": N_("Too many taps are waiting. The last ones will not be played."),
    "movedOn": N_(
        "The game has moved on, perhaps in another tab. Your last taps here were not played. "
        "This is how it stands now."
    ),
    "tapsDropped": Plural(
        "%(count)s later tap was not played.", "%(count)s later taps were not played."
    ),
    "leftWaiting": N_(
        "Your last taps may not have been played before you left. This is how the game stands."
    ),
    "failed": N_("That did not work. Reload the page to go on."),
    "signIn": N_("Sign in"),
    "lineEnded": N_("The game has moved on, so the winning line is no longer shown."),
    "undoWasHelp": N_(
        "That undo counts as help, because you have seen a card that is hidden again."
    ),
    "followedHints": N_(
        "Your moves are the same as the hints, so this game counts as played with help."
    ),
    "covered": N_("The %(card)s is covered."),
    "nowhere": N_("The %(card)s has nowhere to go."),
    "pickedUp": N_("Picked up the %(card)s. Choose %(places)s."),
    "putBack": N_("Put back."),
    "moved": N_("Moved the %(card)s to column %(column)s."),
    "movedRun": Plural(
        "Moved the %(card)s and %(count)s more to column %(column)s.",
        "Moved the %(card)s and %(count)s more to column %(column)s.",
    ),
    "movedToWaste": N_("Moved the %(card)s to the waste."),
    "movedManyToWaste": Plural(
        "Moved the %(card)s and %(count)s more to the waste.",
        "Moved the %(card)s and %(count)s more to the waste.",
    ),
    "sentHome": N_("Sent home the %(card)s."),
    "sentManyHome": Plural("Sent %(count)s card home.", "Sent %(count)s cards home."),
    "turnedUp": N_("Turned up the %(card)s."),
    "drew": Plural("Drew the %(card)s, %(count)s left.", "Drew the %(card)s, %(count)s left."),
    "redealt": N_("Turned the waste over."),
    "restarted": N_("Started again."),
    "undone": N_("Undone."),
    "redone": N_("Redone."),
}

_COUNTS = range(209)  # no sentence counts more than the cards of four decks


def page_words() -> Words:
    return _page_words(spoken())


def table_words() -> Words:
    """With the name of each card, under its code; and under its name, any grammar that it has."""
    return _table_words(spoken())


@cache
def _page_words(language: Language) -> Words:
    with speaking(language):
        buttons = {"play": pgettext("replay", "Play"), "pause": pgettext("replay", "Pause")}
    return _translated(PAGES, language) | buttons


@cache
def _table_words(language: Language) -> Words:
    with speaking(language):
        # Translators: one of the places in "Choose %(places)s."
        home, column = (
            pgettext("choose", "home"),
            pgettext("choose", "column %(column)s", column="%(column)s"),
        )
        names = {str(card): card_name(card) for card in DECK}
    grammar = {
        str(name): f"{name.gender}|{name.as_object}" if name.as_object != name else str(name.gender)
        for name in names.values()
        if (name.gender, name.as_object) != (1, name)
    }
    return {**_translated(TABLE, language), "home": home, "column": column, **names, **grammar}


def _translated(sentences: Mapping[str, str | Plural], language: Language) -> Words:
    catalogue = language.catalogue
    # Browsers know a plural by its category, and gettext by a number that takes it.
    samples = {language.locale.plural_form(count): count for count in _COUNTS}
    return {
        key: {
            category: catalogue.ngettext(sentence.one, sentence.many, count)
            for category, count in samples.items()
        }
        if isinstance(sentence, Plural)
        else catalogue.gettext(sentence)
        for key, sentence in sentences.items()
    }
