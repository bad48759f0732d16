import pytest

from tests.services.cluster import running_cluster


@pytest.fixture(scope="session")
def cluster(model, tmp_path_factory):
    with running_cluster(model, tmp_path_factory.mktemp("cluster")) as running:
        yield running
