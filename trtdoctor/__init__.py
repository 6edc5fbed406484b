"""Explains why a TensorRT conversion fails. The names in `__all__` are the API; every module is private."""

from trtdoctor.api import diagnose
from trtdoctor.diagnosis import Diagnosis, Evidence, Finding, Fix
from trtdoctor.errors import InputError

__all__ = ["Diagnosis", "Evidence", "Finding", "Fix", "InputError", "diagnose"]
