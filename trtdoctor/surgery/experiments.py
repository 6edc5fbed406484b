from trtdoctor.build.builder import Builder
from trtdoctor.case import Case
from trtdoctor.diagnosis import Diagnosis
from trtdoctor.options import Options


def confirm(diagnosis: Diagnosis, case: Case, builder: Builder, options: Options) -> Diagnosis:
    return diagnosis
