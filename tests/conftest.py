import pytest
from browsers import started
from hypothesis import HealthCheck, settings

from tools.harness import chromium

# Property tests try the same examples on every run and every machine.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def browser():
    yield from started(chromium())
