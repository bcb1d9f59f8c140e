"""What the rules, the notation, a typed hand and a record have to say."""

from mexican_train.wording.catalogue import N_, Plural

SENTENCES: dict[str, str | Plural] = {
    # Trains
    "your_train": N_("your train"),
    "community_train": N_("the community train"),
    "their_train": N_("{name}'s train"),
}
