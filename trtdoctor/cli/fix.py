"""`trtdoctor fix`."""


def fix() -> None:
    raise NotImplementedError
