"""Writes the JSON Schemas beside this script."""

import json
from pathlib import Path

from trtdoctor.diagnosis import Diagnosis
from trtdoctor.engine.rule import Rule
from trtdoctor.records import schema

for name, record in (("rule", Rule), ("diagnosis", Diagnosis)):
    Path(__file__).with_name(f"{name}.json").write_text(json.dumps(schema(record), indent=1) + "\n", encoding="utf-8")
