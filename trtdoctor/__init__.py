"""Explains why a TensorRT conversion fails. The names in `__all__` are the API; every module is private."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trtdoctor.api import Diagnosis, Evidence, Finding, Fix, InputError, diagnose

__all__ = ["Diagnosis", "Evidence", "Finding", "Fix", "InputError", "diagnose"]


def __getattr__(name: str) -> object:
    """The API loads on first use, since the command and its child processes import this package too."""
    if name not in __all__:
        raise AttributeError(f"module 'trtdoctor' has no attribute {name!r}")
    from trtdoctor import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
