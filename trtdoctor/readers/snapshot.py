from trtdoctor.environment import Environment


def read(name: str, text: str) -> Environment | None:
    return None
