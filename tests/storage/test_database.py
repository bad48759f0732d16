import multiprocessing
import socket
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from slotwise.records import Event
from slotwise.storage import StorageError, Store, migrations, tables
from tests.storage.samples import RUN, START, add_handover, handover, submission

forking = multiprocessing.get_context("fork")


def run_together(work, count):
    barrier = forking.Barrier(count)

    def child(number):
        barrier.wait(30)
        work(number)

    children = [forking.Process(target=child, args=(number,), daemon=True) for number in range(count)]
    for process in children:
        process.start()
    for process in children:
        process.join(60)
    assert [process.exitcode for process in children] == [0] * count


def test_the_default_is_a_file_here_made_on_first_use(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SLOTWISE_DATABASE_URL", raising=False)
    store = Store()
    assert list(tmp_path.iterdir()) == []
    with store.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    assert (tmp_path / "slotwise.db").exists()


def test_there_is_one_default_store_for_each_url(monkeypatch):
    monkeypatch.setenv("SLOTWISE_DATABASE_URL", "sqlite://")
    first = Store.default()
    assert Store.default() is first
    monkeypatch.setenv("SLOTWISE_DATABASE_URL", "sqlite:///:memory:")
    assert Store.default().url == "sqlite:///:memory:"


def test_a_database_in_memory_is_shared_with_the_log_thread():
    store = Store("sqlite://")
    add_handover(store)
    store.log(RUN, 1, START, [Event("started")])
    purged = store.purge_customer(RUN.conversation)
    assert (purged.events, purged.handovers) == (1, 1)


def test_the_migrations_build_the_declared_tables(store):
    assert ScriptDirectory(str(Path(migrations.__file__).parent)).get_heads() == [tables.SCHEMA_VERSION]
    with store.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": tables.VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []


def test_servers_that_start_together_migrate_once(store, url):
    run_together(lambda number: add_handover(Store(url), str(number)), 5)
    assert len(store.handovers.list()) == 5


def test_a_failed_migration_leaves_nothing_half_made(store, url):
    other = sa.create_engine(url.replace("postgresql:", "postgresql+psycopg2:"), poolclass=sa.pool.NullPool)
    with other.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE slotwise_relays (in_the_way INTEGER)")
    with pytest.raises(sa.exc.DBAPIError):
        add_handover(store)
    assert sa.inspect(other).get_table_names() == ["slotwise_relays"]


def test_a_database_from_a_newer_release_is_refused(store, url):
    with store.connect() as connection:
        connection.exec_driver_sql("UPDATE slotwise_version SET version_num = '9999'")
    with pytest.raises(StorageError, match=r"9999, from a newer release.*Upgrade slotwise"):
        Store(url).latest_submission(RUN)


def test_forked_workers_use_the_parents_store(store):
    add_handover(store, "parent")
    store.log(RUN, 0, START, [Event("started")])

    def work(number):
        for each in range(10):
            add_handover(store, f"{number}-{each}")
        store.log(RUN, 1, START, [Event("asked")])
        store.flush()

    run_together(work, 3)
    purged = store.purge_customer(RUN.conversation)
    assert (purged.handovers, purged.events) == (31, 4)


@pytest.mark.parametrize(
    ("address", "advice"),
    [("slotwise.db hunter2", "sqlite:///FILE"), ("mysql://me:hunter2@db/x", "SQLite or PostgreSQL")],
)
def test_a_wrong_url_is_explained_without_its_password(address, advice):
    with pytest.raises(StorageError, match=advice) as raised:
        Store(address).latest_submission(RUN)
    assert "hunter2" not in str(raised.value)


@pytest.mark.services
def test_it_outlives_a_postgresql_restart(postgres):
    store = Store(postgres.new_database().replace("postgresql:", "postgres:"))
    store.begin_submission(submission(), handover())
    postgres.stop()
    postgres.start()
    assert store.latest_submission(RUN) == submission()

    postgres.stop()
    try:
        with pytest.raises(sa.exc.OperationalError):
            store.finish_submission("key-1", "done", None)
    finally:
        postgres.start()
    store.finish_submission("key-1", "done", None)
    assert store.latest_submission(RUN).status == "done"


@pytest.mark.services
def test_a_postgresql_that_never_answers_times_out():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        store = Store(f"postgresql://test@127.0.0.1:{silent.getsockname()[1]}/test")
        with pytest.raises(sa.exc.OperationalError, match="timeout"):
            store.latest_submission(RUN)
