"""What is wrong with a name or a password."""

from app.reason import N_
from app.services import names, passwords
from app.words.sentences import word

word(
    {
        names.FarTooLong: N_("That is far too long for a name, a password or a recovery code."),
        names.NoName: N_("Choose a name."),
        names.NameTooLong: N_("A name can have %(most)s characters at most."),
        names.InvisibleInName: N_(
            "That name has an invisible character in it (%(character)s). Type it again."
        ),
        names.NoLetterInName: N_("A name needs at least one letter or digit."),
        names.StrayAccents: N_("That name has accents with no letter of their own."),
        passwords.PasswordLength: N_(
            "A password needs at least %(fewest)s characters, and can have %(most)s at most."
        ),
    }
)
