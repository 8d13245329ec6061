"""The JSON Schema with which an editor completes and checks a domain file."""

from __future__ import annotations

import json

from pydantic.json_schema import GenerateJsonSchema

from statecard.schema.model import Domain


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def json_schema() -> str:
    schema = Domain.model_json_schema(schema_generator=_WithoutTitles)
    return json.dumps({"$schema": GenerateJsonSchema.schema_dialect} | schema, indent=2) + "\n"
