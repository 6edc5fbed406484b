"""`trtdoctor env`."""


def env() -> None:
    raise NotImplementedError
