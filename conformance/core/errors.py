"""The exception that makes a command exit with status 2."""


class CannotJudge(Exception):
    """Invalid usage, a failed read or write, or an unavailable target. The message gives the cause and the fix."""


def format_error(error: Exception) -> str:
    """Return the message of `error` for users. That of an OSError has its path, if any, and no errno."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}: {error.filename}." if error.filename else f"{error.strerror}."
    return str(error)
