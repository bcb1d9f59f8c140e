"""Something to tell a person, kept as a code and its facts until it is shown."""

from mexican_train.wording import coach, game, pad, photos, server, sheets, table
from mexican_train.wording.catalogue import Listed, Plural, _, ngettext

AREAS = (game, table, pad, sheets, coach, server, photos)
SENTENCES = {code: sentence for area in AREAS for code, sentence in area.SENTENCES.items()}


class Said:
    """`str` words it. A fact may be a list, or another `Said`, such as a train's name."""

    def __init__(self, code: str, /, **facts: object) -> None:
        self.code, self.facts = code, facts

    def __str__(self) -> str:
        sentence = SENTENCES[self.code]
        facts = {
            name: Listed(fact) if isinstance(fact, list | tuple) else fact
            for name, fact in self.facts.items()
        }
        if not isinstance(sentence, Plural):
            return _(sentence, **facts)
        count = facts["count"]
        assert isinstance(count, int)
        return ngettext(sentence.one, sentence.many, count, **facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Said) and (self.code, self.facts) == (other.code, other.facts)

    def __repr__(self) -> str:
        return f"Said({self.code!r}, **{self.facts!r})"
