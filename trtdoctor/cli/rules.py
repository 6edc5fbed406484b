"""`trtdoctor rules`."""


def rules() -> None:
    raise NotImplementedError
