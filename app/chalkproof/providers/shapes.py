"""The base of the models that replies must fit: strict in the schema that is sent, forgiving in what is read."""

import re
import unicodedata
from collections.abc import Collection
from typing import Annotated, Any, Literal, Self, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError, model_validator

from chalkproof.providers.json_text import MalformedError, objects_in, parse_object
from chalkproof.providers.messages import Json
from chalkproof.system.language import Words

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_OTHER_DELIMITERS = re.compile(r"(?<!\\)\\\((.{1,2000}?)\\\)|(?<!\\)\\\[(.{1,2000}?)\\\]", re.DOTALL)
_SCHEMA_WORDS = ("type", "enum", "description")
_FAULTS_NAMED = 5


def _prose(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\t", " ")
    if _CONTROL.search(text):
        raise ValueError("it holds a control character; in JSON every LaTeX backslash must be doubled")
    return _OTHER_DELIMITERS.sub(lambda match: f"${(match[1] or match[2]).strip()}$", text).strip()


def _maths(text: str) -> str:
    bare = " ".join(_prose(text).split())
    if "\t" in text.strip():
        raise ValueError("it holds a tab; in JSON every LaTeX backslash must be doubled")
    return bare.strip("$ ") if bare.startswith("$") and bare.endswith("$") else bare


def _keyword(value: object) -> object:
    if not isinstance(value, str):
        return value
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", value).lower().strip(" ."))


Prose = Annotated[str, AfterValidator(_prose)]
Maths = Annotated[str, AfterValidator(_maths)]


class Shape(BaseModel):
    """A field that no shape names, such as a verdict, is dropped unread."""

    model_config = ConfigDict(
        frozen=True, extra="ignore", allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _forgive(cls, fields: object) -> object:
        """Null means absent, and a keyword may be spelt as prose: "Multiple choice" for multiple_choice."""
        if not isinstance(fields, dict):
            return fields
        keywords = {name for name, field in cls.model_fields.items() if get_origin(field.annotation) is Literal}
        given = {name: value for name, value in fields.items() if value is not None}
        return {name: _keyword(value) if name in keywords else value for name, value in given.items()}

    @classmethod
    def strict_schema(cls) -> Json:
        """The part of JSON Schema that every service takes: no references, unions, bounds or optional fields."""
        schema = cls.model_json_schema()
        return _strict(schema, schema.get("$defs", {}))

    @classmethod
    def found_in(cls, text: str, *, ignoring: Collection[str] = ()) -> Self:
        """From the last object in `text` that has one of the fields, since a model's second thoughts come last."""
        named = re.compile("|".join(rf'"{name}"\s*:' for name in cls.model_fields))
        unwanted = {"".join(example.split()) for example in ignoring}
        found = [each for each in objects_in(text) if named.search(each) and "".join(each.split()) not in unwanted]
        if not found:
            fields = ", ".join(cls.model_fields)
            raise MalformedError(
                Words(f"It has no JSON object with the fields {fields}.", f"其中没有含 {fields} 字段的 JSON 对象。")
            )
        try:
            return cls.model_validate(parse_object(found[-1]))
        except ValidationError as error:
            faults = [(".".join(map(str, fault["loc"])), fault["msg"]) for fault in error.errors()[:_FAULTS_NAMED]]
            en = "; ".join(f"{field}: {why}" for field, why in faults)
            zh = "、".join(field for field, _ in faults)
            raise MalformedError(Words(f"These fields are wrong. {en}.", f"这些字段有误：{zh}。")) from None


def _strict(schema: Json, definitions: dict[str, Any]) -> Json:
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    strict = {word: schema[word] for word in _SCHEMA_WORDS if word in schema}
    if "items" in schema:
        strict["items"] = _strict(schema["items"], definitions)
    if "properties" in schema:
        strict.pop("description", None)
        strict["properties"] = {name: _strict(field, definitions) for name, field in schema["properties"].items()}
        strict |= {"required": list(schema["properties"]), "additionalProperties": False}
    return strict
