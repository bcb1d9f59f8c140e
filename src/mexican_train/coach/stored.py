"""Findings as text and back. They stay facts, so each reader gets them in their own language."""

import json
from collections import defaultdict

from pydantic import BaseModel, ValidationError

from mexican_train.coach.findings import Findings
from mexican_train.coach.kinds import Kind
from mexican_train.game.errors import MexicanTrainError

_EDITION = 1  # raise it when the coach would find something else, and old reviews are made again


class Brief(BaseModel):
    """The little of a review that is added up over many rounds."""

    edition: int
    lost: float
    mistakes: dict[Kind, list[float]]  # what each cost


def written(found: Findings) -> tuple[str, str]:
    """All of it, and its brief."""
    mistakes = defaultdict(list)
    for verdict in found.verdicts:
        if verdict.kind:
            mistakes[verdict.kind].append(verdict.loss)
    brief = Brief(edition=_EDITION, lost=found.lost, mistakes=mistakes)
    return json.dumps(found.to_json(), separators=(",", ":")), brief.model_dump_json()


def read_brief(text: str) -> Brief | None:
    """None if it is damaged, or from a coach that found other things."""
    try:
        brief = Brief.model_validate_json(text)
    except ValidationError:
        return None
    return brief if brief.edition == _EDITION else None


def read(text: str, brief: str) -> Findings | None:
    """None as for `read_brief`."""
    try:
        found = Findings.from_json(json.loads(text))
        found.worded()  # it may hold a sentence that is no more
    except (ValueError, TypeError, LookupError, AttributeError, MexicanTrainError):
        return None
    return found if read_brief(brief) else None
