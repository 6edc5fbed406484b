from pathlib import Path


class Plan:
    pass


def looks_like(path: Path, head: bytes) -> bool:
    return False


def read(path: Path) -> Plan:
    raise NotImplementedError
