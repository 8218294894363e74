from tests.coach.conftest import solver

__all__ = ["solver"]
