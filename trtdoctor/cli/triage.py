"""`trtdoctor triage`."""


def triage() -> None:
    raise NotImplementedError
