"""The coach's advice and its reasons, and why a bot can't play."""

from mexican_train.wording.catalogue import N_, Plural

SENTENCES: dict[str, str | Plural] = {
    "no_such_bot": N_("there is no bot {name}: choose from {names}"),
    "expert_failed": N_("the expert has stopped working ({error})"),
    "expert_lacks_numba": N_("the expert needs Numba, which is not installed on this machine"),
    "expert_has_broken_numba": N_(
        "the expert needs Numba, which is installed but fails to load ({error})"
    ),
    "coach_lacks_numba": N_("the coach needs Numba, which is not installed on this machine"),
    "coach_has_broken_numba": N_(
        "the coach needs Numba, which is installed but fails to load ({error})"
    ),
    "speed_lacks_numba": N_(
        "This is much slower than it could be: "
        "speed needs Numba, which is not installed on this machine."
    ),
    "speed_has_broken_numba": N_(
        "This is much slower than it could be: "
        "speed needs Numba, which is installed but fails to load ({error})."
    ),
}
