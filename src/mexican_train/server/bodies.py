"""The JSON that the API takes and gives, apart from views."""

from typing import Any

from pydantic import BaseModel, Field

from mexican_train.tables.room import Pace


class Settings(BaseModel):
    """How a table is set up. What is left out stays as it is."""

    rules: dict[str, Any] | None = Field(None, examples=[{"preset": "classic"}])
    pace: Pace | None = None

    def given(self) -> dict[str, Any]:
        return self.model_dump(include=set(Settings.model_fields), exclude_none=True)


class NewTable(Settings):
    name: str = Field(examples=["North"])
    bots: list[str] | None = Field(None, max_length=8, examples=[["chain"]])


class Joining(BaseModel):
    name: str = Field(examples=["South"])


class NewBot(BaseModel):
    level: str = Field(examples=["chain"])


class NewMove(BaseModel):
    version: int
    move: str = Field(examples=["5-12@0", "draw", "pass"])
    seat: int | None = None


class Seated(BaseModel):
    code: str
    token: str
    seat: int | None


class Rematch(BaseModel):
    code: str


class Problem(BaseModel):
    detail: str
