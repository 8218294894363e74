"""What can keep a study from running."""


class StudyError(Exception):
    """The message names the cause. Whatever was stored is unharmed."""
