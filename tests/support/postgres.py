"""A private PostgreSQL cluster, on a free loopback port."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.support.programs import needed
from tests.support.server import eventually


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(needed(initdb, "PostgreSQL (apt-get install postgresql)")).resolve().parent


def _unprivileged():
    """PostgreSQL won't run as root, so root runs it as nobody."""
    if os.name != "posix" or os.geteuid():
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Postgres:
    def __enter__(self):
        self._programs, self._user = _programs(), _unprivileged()
        self._folder = tempfile.TemporaryDirectory()
        self._data = Path(self._folder.name) / "data"
        if self._user:
            os.chown(self._folder.name, self._user["user"], self._user["group"])
        self.port = free_port()
        self._run("initdb", "-U", "train", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n"
                "unix_socket_directories = ''\nshared_buffers = 16MB\n"
                "fsync = off\n"  # the tests end processes, never the machine
            )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._data / "postmaster.pid").exists():
            self.stop()
        self._folder.cleanup()

    @property
    def pid(self):
        return int((self._data / "postmaster.pid").read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", str(self._data / "log"))

    def stop(self):
        """Without a clean shutdown, as in a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    @contextmanager
    def frozen(self):
        """Its processes stand still, but their connections stay open."""
        parent = str(self.pid)

        def send(sign, pids):
            for pid in pids:
                with suppress(ProcessLookupError):
                    os.kill(int(pid), sign)

        pids = [parent]
        try:
            send(signal.SIGSTOP, pids)  # first, so that it starts no more
            listed = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid="], text=True)
            pids += [pid for pid, of in map(str.split, listed.splitlines()) if of == parent]
            send(signal.SIGSTOP, pids)
            yield
        finally:
            send(signal.SIGCONT, pids)

    def new_database(self, options=""):
        """The address of an empty database."""
        name = f"test_{secrets.token_hex(4)}"
        address = f"postgresql://train@127.0.0.1:{self.port}"
        sql(f"{address}/postgres", f"CREATE DATABASE {name} {options}")
        return f"{address}/{name}"

    def demand_encryption(self):
        """And a password of all but `train`. Returns its certificate, which is for localhost."""
        certificate, key = self._data / "server.crt", self._data / "server.key"
        make_certificate(certificate, key, **self._user)
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        (self._data / "pg_hba.conf").write_text(
            "hostssl all train 127.0.0.1/32 trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n"
        )
        self.stop()
        self.start()
        return certificate

    def become_standby(self):
        self._run("pg_ctl", "stop", "--wait")
        (self._data / "standby.signal").touch()
        self.start()

    def tool(self, program, *arguments):
        subprocess.run([self._programs / program, *arguments], timeout=120, check=True)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self._programs / program, "-D", self._data, *arguments],
            cwd=self._folder.name,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
            **self._user,
        )
        assert done.returncode == 0, done.stdout + done.stderr


class PgBouncer:
    """In front of every database of `postgres`."""

    def __init__(self, postgres, mode, *settings):
        found = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
        self._program = needed(found, "PgBouncer (apt-get install pgbouncer)")
        self._behind, self._mode, self._settings = postgres.port, mode, settings
        self.port = free_port()

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        Path(self._folder.name).chmod(0o755)
        self._start()
        return self

    def __exit__(self, *_):
        self._stop()
        self._folder.cleanup()

    def before(self, address):
        return address.replace(f":{self._behind}/", f":{self.port}/")

    def restart(self, mode):
        self._stop()
        self._mode = mode
        self._start()

    def _start(self):
        lines = [
            "[databases]",
            f"* = host=127.0.0.1 port={self._behind} user=train",
            "[pgbouncer]",
            "listen_addr = 127.0.0.1",
            f"listen_port = {self.port}",
            "unix_socket_dir =",
            "auth_type = any",
            f"pool_mode = {self._mode}",
            *self._settings,
        ]
        file = Path(self._folder.name) / "pgbouncer.ini"
        file.write_text("\n".join(lines))
        self._process = subprocess.Popen([self._program, "--quiet", file], **_unprivileged())
        eventually(self._is_listening)

    def _is_listening(self):
        with socket.socket() as knock:
            return not knock.connect_ex(("127.0.0.1", self.port))

    def _stop(self):
        self._process.kill()
        self._process.wait()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def make_certificate(certificate, key, **user):
    command = [needed(shutil.which("openssl"), "OpenSSL"), "req", "-x509", "-nodes"]
    command += ["-subj", "/CN=localhost", "-out", certificate, "-keyout", key]
    subprocess.run(command, capture_output=True, timeout=60, check=True, **user)


def sql(address, statement, *values):
    with psycopg.connect(address, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None
