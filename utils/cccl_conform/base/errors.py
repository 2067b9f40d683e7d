"""The errors that users see as one clear line."""


class ConformError(Exception):
    """Something prevents a verdict: bad input, a missing tool, a wrong parameter."""


class MalformedTest(ConformError):
    """A test file breaks the rules of docs/contributing/writing-tests.md."""


class OutOfTime(ConformError):
    """A compiler or a device reached the time limit, which a slower machine would explain."""
