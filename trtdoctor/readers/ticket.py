"""Recovers the reporter's environment from the text of a ticket."""

import re
from collections.abc import Sequence

from trtdoctor.case import Log
from trtdoctor.environment import Component, Environment


def recover(logs: Sequence[Log]) -> Environment:
    found = [
        Component(name="tensorrt", version=match[1], source=log.name)
        for log in logs
        if (match := re.search(r"TensorRT Version\W+(\d+\.[\d.]*\d)", log.text))
    ]
    return Environment(origin="ticket", components=found)
