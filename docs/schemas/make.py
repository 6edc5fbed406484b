"""Writes the JSON Schemas beside this script."""

import json
from pathlib import Path

from trtdoctor.diagnosis import Diagnosis
from trtdoctor.engine.rule import Rule

for name, model in (("rule", Rule), ("diagnosis", Diagnosis)):
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}
    Path(__file__).with_name(f"{name}.json").write_text(json.dumps(schema, indent=1) + "\n", encoding="utf-8")
