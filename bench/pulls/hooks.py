import schemathesis


def has_null(value):
    return value is None or (isinstance(value, dict) and any(map(has_null, value.values())))


# Go reads null as an absent field. In the baseline, that would hide every other bad input that the operation accepts.
@schemathesis.hook
def filter_case(context, case):
    return not (isinstance(case.body, dict) and has_null(case.body))
