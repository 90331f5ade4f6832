"""Why a request is refused before any service hears of it, and the words for that."""

from app.reason import N_, Reason, Verbatim
from app.words.sentences import word


class NothingHere(Reason, code="not-found"): ...


class WrongMethod(Reason, code="wrong-method"): ...


class ServerFault(Reason, code="server-error"): ...


class NoToken(Reason, code="not-signed-in"): ...


class CrossSite(Reason, code="cross-site"): ...


class BodyTooLarge(Reason, code="too-large"):
    kilobytes: int


class AddressTooLong(Reason, code="too-large"):
    most: int


class BadRequest(Reason, code="bad-request"): ...


class UnreadableBody(BadRequest): ...


class BodyCutShort(BadRequest): ...


class NotJson(BadRequest): ...


class NotJsonObject(BadRequest): ...


class FieldMissing(BadRequest):
    name: str


class FieldUnknown(BadRequest):
    name: str


class NotValid(BadRequest):
    name: str


class NotText(BadRequest):
    name: str


class NotTrueOrFalse(BadRequest):
    name: str


class NotDate(BadRequest):
    name: str


class NotWholeNumber(BadRequest):
    name: str


class TooSmall(BadRequest):
    name: str
    least: int


class TooBig(BadRequest):
    name: str
    most: int


class NotOneOf(BadRequest):
    name: str
    choices: tuple[Verbatim, ...]


class TextAndFile(Reason, code="conflicting-choices"): ...


word(
    {
        NothingHere: N_("There is no such page. The link may be old, or mistyped."),
        WrongMethod: N_("This address does not take that kind of request."),
        ServerFault: N_(
            "Something went wrong on our side. Your game is as it was after its last saved move."
        ),
        NoToken: N_("Send a token, as “Authorization: Bearer TOKEN”."),
        CrossSite: N_("That request came from another site, so it was refused."),
        BodyTooLarge: N_("That is too large: a request can be %(kilobytes)s kB at most."),
        AddressTooLong: N_("That address is too long: it can have %(most)s characters at most."),
        UnreadableBody: N_("The body of the request cannot be read."),
        BodyCutShort: N_("The request ended before its body did."),
        NotJson: N_("The body is not valid JSON."),
        NotJsonObject: N_("The body must be a JSON object, sent as application/json."),
        FieldMissing: N_("%(name)s is missing."),
        FieldUnknown: N_("%(name)s is not a field of this request."),
        NotValid: N_("%(name)s is not valid."),
        NotText: N_("%(name)s is not valid. It must be a string."),
        NotTrueOrFalse: N_("%(name)s is not valid. It must be true or false."),
        NotDate: N_("%(name)s is not valid. Write a date like 2027-03-10."),
        NotWholeNumber: N_("%(name)s is not valid. It must be a whole number."),
        TooSmall: N_("%(name)s is not valid. It must be %(least)s or more."),
        TooBig: N_("%(name)s is not valid. It can be %(most)s at most."),
        NotOneOf: N_("%(name)s is not valid. The choices are %(choices)s."),
        TextAndFile: N_(
            "You gave both a text and a file, so neither was used. "
            "Send the text as it stands, or clear it and choose the file again."
        ),
    }
)
