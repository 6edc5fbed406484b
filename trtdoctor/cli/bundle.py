"""`trtdoctor bundle`."""


def bundle() -> None:
    raise NotImplementedError
