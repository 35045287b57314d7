from tests.tournaments.conftest import home  # noqa: F401
