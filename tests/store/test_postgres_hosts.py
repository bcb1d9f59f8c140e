"""PostgreSQL as hosts offer it: pooled, encrypted, shared with others, or wrongly addressed."""

import logging
import traceback
from contextlib import closing

import pytest
from alembic import command
from sqlalchemy import text

from mexican_train.store import database, notices, reviews
from mexican_train.store.errors import StoreError
from mexican_train.store.logs import Store
from mexican_train.store.postgres import engine_for
from tests.store.test_logs import commit, note
from tests.support.postgres import PgBouncer, Postgres, free_port, make_certificate, sql
from tests.support.programs import run_command
from tests.support.server import eventually

NAME = "Zoë 李 🚂"


@pytest.fixture
def address(postgres):
    return postgres.new_database()


@pytest.fixture
def _short_echo(monkeypatch):
    monkeypatch.setattr(notices, "_ECHO_SECONDS", 0.3)


def refusal(address):
    """Why it won't open. Not even a traceback may show the password, which is sesame."""
    with pytest.raises(StoreError) as refused:
        Store(address).close()
    assert "sesame" not in "".join(traceback.format_exception(refused.value))
    return str(refused.value)


def with_password(address):
    return address.replace("train@", "train:sesame@")


def setting(address, name):
    with closing(Store(address)) as store:
        return store.rows(text(f"SHOW {name}"))[0][0]


def tables(address):
    return {name for (name,) in sql(address, "SELECT relname FROM pg_stat_user_tables")}


def build_as_released(address):
    engine = engine_for(address)
    with engine.begin() as connection:
        command.upgrade(database._config(connection), "0001")
    engine.dispose()
    sql(address, "INSERT INTO logs VALUES ('A', 'pad', 1, 0)")
    sql(address, "INSERT INTO events VALUES ('A', 1, 'note', '{}', 0)")


@pytest.mark.parametrize("query", ["", "?pgbouncer=true"])
def test_session_pooling_carries_notices_and_lock_timeouts(postgres, address, query):
    with PgBouncer(postgres, "session") as pooler:
        pooled, heard, connections = pooler.before(address) + query, [], []
        with (
            closing(Store(pooled)) as one,
            closing(Store(pooled)) as other,
            one.listening(lambda *it: heard.append(it), lambda: connections.append(1)),
        ):
            eventually(lambda: connections)
            for seq in range(1, 13):  # enough for the driver to prepare its statements
                other.append(commit("A", seq, note("a")))
            eventually(lambda: heard == [("A", seq) for seq in range(1, 13)])
        assert setting(pooled, "lock_timeout") == "3s"
        assert "refuses `options`" in refusal(pooler.before(address) + "?options=-cjit%3Doff")


@pytest.mark.usefixtures("_short_echo")
@pytest.mark.parametrize("mode", ["transaction", "statement"])
@pytest.mark.parametrize("in_turn", [0, 1])
def test_other_pooling_is_refused_and_the_pool_left_as_it_was(postgres, address, mode, in_turn):
    with PgBouncer(postgres, mode, f"server_round_robin = {in_turn}") as pooler:
        pooled = pooler.before(address)
        assert "pool_mode to session" in refusal(with_password(pooled) + "?pgbouncer=true")
        assert sql(pooled, "SHOW lock_timeout") == [("0",)]
    assert tables(address) == set()


def test_a_pooler_that_comes_back_in_another_mode_is_reported(postgres, address, caplog):
    connections = []
    with (
        PgBouncer(postgres, "session") as pooler,
        closing(Store(pooler.before(address))) as store,
        store.listening(print, lambda: connections.append(1)),
    ):
        eventually(lambda: connections)
        pooler.restart("transaction")
        eventually(lambda: "pool_mode to session" in caplog.text)
        assert len(connections) == 1
        pooler.restart("session")
        eventually(lambda: len(connections) == 2)


@pytest.mark.parametrize(
    ("limit", "cure"),
    [("default_pool_size = 1", "connections free"), ("max_client_conn = 1", "max_client_conn")],
)
def test_a_pool_that_is_too_small_is_named(postgres, address, limit, cure):
    with PgBouncer(postgres, "session", limit) as pooler:
        assert cure in refusal(pooler.before(address))


def test_the_address_s_own_settings_stand_beside_ours(address):
    address += "?options=-clock_timeout%3D1s"
    assert setting(address, "lock_timeout") == "1s"
    assert setting(address, "idle_in_transaction_session_timeout") == "30s"


@pytest.mark.parametrize(
    ("ending", "cure"),
    [
        ("?sslmode=required", "sslmode must be"),
        ("?sslmode=require", "doesn't offer"),
        ("?sslmode=require&sslmode=disable", "sslmode twice"),
        ("?schema=public", "the parameter 'schema'"),
        ("?password=open&sesame=1", "a parameter"),
        ("?connect_timeout=soon", "has a value"),
        ("?keepalives_idle=soon", "has a value"),
        ("?target_session_attrs=best", "has a value"),
        ("?port=sesame", "looks like"),
        ("?options=-cno_such%3D1", "refuses the `options`"),
        ("?options=-csearch_path%3Dnowhere", "search_path"),
        ("_mistyped", "does not exist"),
    ],
)
def test_a_wrong_address_gets_its_own_cure(address, ending, cure):
    assert cure in refusal(with_password(address) + ending)


@pytest.mark.parametrize(
    "mistyped",
    [
        "postgresql://train:open@sesame@127.0.0.1:1/tables",
        "postgresql://train:sesame@127.0.0.1:1,127.0.0.1:port/tables",
        "postgresql://train:sesame/tables",
        "postgresql:/train:sesame@127.0.0.1/tables",
        "host=127.0.0.1 password=sesame",
    ],
)
def test_what_is_no_address_is_shown_the_shape_of_one(mistyped, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "postgresql://" in refusal(mistyped)
    assert not list(tmp_path.iterdir())


def test_each_fault_of_encryption_or_password_gets_its_own_cure(tmp_path):
    make_certificate(stranger := tmp_path / "other.crt", tmp_path / "other.key")
    with Postgres() as cluster:
        address = with_password(cluster.new_database())
        sql(address, "CREATE USER guest PASSWORD 'right'")
        certificate = cluster.demand_encryption()
        verified = f"{address}?sslmode=verify-full&sslrootcert="
        assert "use sslmode=require" in refusal(f"{address}?sslmode=disable")
        assert "name its file" in refusal(f"{verified}{tmp_path}/missing.crt")
        assert "not signed by" in refusal(f"{verified}{stranger}")
        assert "another host name" in refusal(f"{verified}{certificate}")
        assert "user name or password" in refusal(address.replace("train:", "guest:"))
        assert "needs a password" in refusal(address.replace("train:sesame", "guest"))
        assert "GRANT CREATE" in refusal(address.replace("train:sesame", "guest:right"))
        assert setting(f"{verified}{certificate}".replace("127.0.0.1", "localhost"), "ssl") == "on"


def test_of_several_hosts_the_one_that_takes_changes_is_used(postgres, address):
    name = address.rpartition("/")[2]
    with Postgres() as standby:
        sql(standby.new_database(), f"CREATE DATABASE {name}")
        standby.become_standby()

        def at(*ports):
            hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
            return f"postgresql://train:sesame@{hosts}/{name}"

        down = free_port()
        assert setting(at(down, standby.port, postgres.port), "port") == str(postgres.port)
        repeated = f"{at()}?host=127.0.0.1:{standby.port}&host=127.0.0.1:{postgres.port}"
        assert setting(repeated, "port") == str(postgres.port)
        assert "add the primary" in refusal(at(standby.port, down))
        assert "name the primary" in refusal(at(standby.port))
        assert "unreachable" in refusal(at(down, down))


def test_several_hosts_need_no_ports():
    hosts = engine_for("postgresql://train@127.0.0.1,[::1]:5433,localhost/tables")
    given = hosts.dialect.create_connect_args(hosts.url)[1]
    assert (given["host"], given["port"]) == ("127.0.0.1,::1,localhost", ",5433,")
    assert engine_for("postgresql://127.0.0.1,localhost/tables").url.query["host"]


def test_an_sql_ascii_database_keeps_any_name(postgres):
    address = postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0")
    with closing(Store(address)) as store:
        store.append(commit("A", 1, note(NAME)))
        store.write(lambda it: it.execute(text('UPDATE logs SET summary = \'{"a": "\\u674e"}\'')))
        reviews.keep(store, key := reviews.Key("A", 1, 0), NAME, NAME)
        assert store.after("A", 0)[0][1].data["text"] == NAME
        assert store.rows(text("SELECT summary FROM logs")) == [({"a": "李"},)]
        assert reviews.findings_of(store, key) == (NAME, NAME)


def test_a_narrow_encoding_is_refused_unless_it_holds_matches_already(postgres, caplog):
    address = postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    assert "LATIN1" in refusal(address)
    build_as_released(address)
    with caplog.at_level(logging.WARNING), closing(Store(address)) as store:
        assert store.heads(["A"]) == {"A": 1}
    assert "LATIN1" in caplog.text


@pytest.mark.parametrize("steps", [[], ["0001"], ["ae1027a6acf"]])
def test_another_program_s_versions_are_left_alone_and_a_schema_cures_it(address, steps):
    sql(address, "CREATE TABLE alembic_version (version_num text); CREATE TABLE logs (line text)")
    for step in steps:
        sql(address, f"INSERT INTO alembic_version VALUES ('{step}')")
    assert "another program keeps its version" in refusal(address)
    assert tables(address) == {"alembic_version", "logs"}
    sql(address, "CREATE SCHEMA train")
    with closing(Store(f"{address}?options=-csearch_path%3Dtrain")) as store:
        store.append(commit("A", 1, note("a")))
    assert sql(address, "SELECT * FROM public.alembic_version") == [(step,) for step in steps]


def test_another_program_s_table_of_the_same_name_is_left_alone(address):
    sql(address, "CREATE TABLE events (title text)")
    assert "same name" in refusal(address)
    assert tables(address) == {"events"}


def test_the_release_s_database_opens_beside_other_tables_and_a_newer_one_is_refused(address):
    sql(address, "CREATE TABLE recipes (title text)")
    build_as_released(address)
    with closing(Store(address)) as store:
        assert store.heads(["A"]) == {"A": 1}
    sql(address, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer version" in refusal(address)


@pytest.mark.parametrize(
    "words", ["serve --no-browser --port 0", "prune --older-than 1", "recover ABCDEF"]
)
def test_commands_print_the_cure_and_no_password(address, words):
    result = run_command(*words.split(), "--db", with_password(address) + "?sslmode=require")
    assert result.returncode == 1
    assert "doesn't offer" in result.stderr
    assert "sesame" not in result.stdout + result.stderr
    assert "Traceback" not in result.stderr
