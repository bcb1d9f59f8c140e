"""The little of a review that is added up over many rounds."""

from pydantic import BaseModel

from mexican_train.coach.findings import Findings


class Brief(BaseModel):
    lost: float


def brief_of(found: Findings) -> Brief:
    return Brief(lost=found.lost)
