"""`trtdoctor reduce`."""


def reduce() -> None:
    raise NotImplementedError
