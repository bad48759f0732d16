import pytest

from tests.report.customers import Customer
from tests.storage.conftest import clock, postgres, store, url  # noqa: F401


@pytest.fixture
def customer(store):  # noqa: F811
    """Plays messages through the engine, as a new customer each time."""
    return lambda *messages, **options: Customer(store, **options).says(*messages)
