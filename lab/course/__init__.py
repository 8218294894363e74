"""Makes the course's exercises: `python -m lab.course`."""
