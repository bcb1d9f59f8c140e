"""What a score pad has to say."""

from mexican_train.wording.catalogue import Plural

SENTENCES: dict[str, str | Plural] = {}
