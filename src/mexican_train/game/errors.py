"""The errors that bad input raises. Each message is fit to show to a player."""

import reprlib

from mexican_train.wording.said import SENTENCES, Said


class MexicanTrainError(ValueError):
    """The base of every error that this package raises on purpose.

    Raise it with a code from `wording/` and its facts, or with a `Said`. Any other text is
    shown as it is, which suits only what is said to a programmer or an operator.
    """

    code = "invalid"
    said: Said | None = None

    def __init__(self, *args: object, **facts: object) -> None:
        what = args[0] if args else None
        if isinstance(what, str) and what in SENTENCES:
            what = Said(what, **facts)
        if isinstance(what, Said):
            self.said, self.code, args = what, what.code, (str(what),)
        super().__init__(*args)

    def __str__(self) -> str:
        return super().__str__() if self.said is None else str(self.said)


class NotAllowed(MexicanTrainError):
    """This caller may not do that."""


class NotNow(MexicanTrainError):
    """That can't be done as things stand."""


class NotationError(MexicanTrainError):
    """Text that is not a tile, a move or a hand."""


class IllegalMove(MexicanTrainError):
    """A move that the rules don't allow now."""


class RulesError(MexicanTrainError):
    """Rules that are unknown or can't be played, or a deal that they don't allow."""


class RecordError(MexicanTrainError):
    """A game record that is broken or doesn't replay."""


_quoter = reprlib.Repr()
_quoter.maxstring = _quoter.maxother = 60
_quoter.maxlevel = 2


def needs_extra(purpose: str, library: str, extra: str) -> str:
    return f"{purpose} needs {library}: run pip install '.[{extra}]' in a clone of Mexican Train"


def cause(error: MexicanTrainError) -> Said | str:
    """An error as a fact of another, which says where it arose."""
    return error.said or str(error)


def first_line(error: BaseException) -> str:
    """Enough of a library's error for someone to look it up."""
    return str(error).strip().partition("\n")[0][:200] or type(error).__name__


def quoted(value: object) -> str:
    """Someone's input for a message: short, and with control characters escaped."""
    try:
        return _quoter.repr(value)
    except ValueError:  # Python refuses to print integers of thousands of digits.
        return "a huge number"
