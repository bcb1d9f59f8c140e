"""What the rules, the notation, a typed hand and a record have to say."""

from mexican_train.wording.catalogue import Plural

SENTENCES: dict[str, str | Plural] = {}
