"""What the guards, the database and the workers have to say."""

from mexican_train.wording.catalogue import Plural

SENTENCES: dict[str, str | Plural] = {}
