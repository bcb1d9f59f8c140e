"""The coach's advice and its reasons."""

from mexican_train.wording.catalogue import Plural

SENTENCES: dict[str, str | Plural] = {}
