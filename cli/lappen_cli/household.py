"""A household's rules: a TOML file with the keys of `POST /v1/tables`."""

import tomllib
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, StrictInt, ValidationError

from lappen.language.spelling import decode, match_keys
from lappen_cli.errors import Mistake


def split_names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


Names = Annotated[list[str], BeforeValidator(lambda v: split_names(v) if isinstance(v, str) else v)]


class Household(BaseModel):
    game: str
    variants: Names = []
    options: dict[str, Any] = {}
    seats: Names = []
    seed: StrictInt | str | None = None
    layout: dict[str, Any] | None = None
    turn_seconds: float | None = Field(default=None, gt=0)

    @property
    def players(self) -> int | None:
        """How many the seats or the layout are for, if either is given."""
        hands = (self.layout or {}).get("hands")
        return len(self.seats or (hands if isinstance(hands, list) else ())) or None


def read_household(path: Path) -> Household:
    try:
        fields = tomllib.loads(decode(path.read_bytes()))
        keys = match_keys("key", fields, Household.model_fields)
        return Household.model_validate(dict(zip(keys, fields.values(), strict=True)))
    except OSError as error:
        raise Mistake(f"Cannot read {path}: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        raise Mistake(f"{path} is not valid TOML: {error}.") from None
    except ValidationError as error:
        problem = error.errors()[0]
        raise Mistake(f"In {path}, the key {problem['loc'][0]}: {problem['msg']}.") from None
    except ValueError as error:
        raise Mistake(f"In {path}: {error}") from None
