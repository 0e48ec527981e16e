"""Private servers on free loopback ports, in temporary folders."""

import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import requests
import trustme

from . import tools


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.1)
    return result


def clean_environment():
    """This process's environment without the site's settings, so that no test can reach a real database."""
    names = set(re.findall(r"^#?([A-Z_]+)=", (tools.ROOT / ".env.example").read_text(), re.MULTILINE))
    names.add("PYTHONDONTWRITEBYTECODE")  # Or each command would compile the project again.
    kept = {name: value for name, value in os.environ.items() if name not in names}
    kept = {name: value for name, value in kept.items() if not name.startswith(("CELERY_", "DJANGO_", "OIDC_", "PG"))}
    return kept | {"PATH": f"{tools.BIN}{os.pathsep}{os.environ['PATH']}", "NO_PROXY": "127.0.0.1,localhost"}


class Process:
    """A command in its own process group, with its output in a file."""

    def __init__(self, *command, env=None, cwd=None):
        self.command, self.env, self.cwd = [str(part) for part in command], clean_environment() | (env or {}), cwd
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        self.start()

    def start(self):
        options = {"env": self.env, "cwd": self.cwd, "stderr": subprocess.STDOUT, "start_new_session": True}
        self.process = subprocess.Popen(self.command, stdout=self._output, **options)

    def output(self):
        return os.pread(self._output.fileno(), 1 << 26, 0).decode()

    def signal(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def members(self):
        """List the live processes of the group."""
        lines = subprocess.check_output([tools.need("ps"), "-A", "-o", "pid=,pgid=,stat="], text=True).splitlines()
        return [
            int(pid)
            for pid, group, state in map(str.split, lines)
            if int(group) == self.process.pid and "Z" not in state
        ]

    def stop(self):
        if self.process.returncode is None or self.members():
            self.signal(signal.SIGKILL)
            self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
        if error[0]:
            print(self.output()[-4000:])
        self._output.close()


class Site(Process):
    def __init__(self, *command, env, cwd=None, host="127.0.0.1"):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(*(command or ["tatami", "serve"]), "--host", host, "--port", self.port, env=env, cwd=cwd)

    def start(self):
        super().start()
        try:
            wait_for(self.is_ready, "the site")
        except BaseException:
            self.stop()
            raise

    def greeting(self):
        wait_for(lambda: "Ctrl+C stops it" in self.output(), "the address to be printed")
        return self.output()

    def is_ready(self):
        assert self.process.poll() is None, self.output()
        with suppress(requests.RequestException):
            return requests.get(f"{self.url}/readyz", timeout=5).ok


def certify(folder, *names):
    """Make a private authority and a certificate from it. Return the files of the authority, certificate and key."""
    authority = trustme.CA()
    issued = authority.issue_cert(*names)
    parts = {"ca.pem": authority.cert_pem, "cert.pem": issued.cert_chain_pems[0], "key.pem": issued.private_key_pem}
    for name, pem in parts.items():
        pem.write_to_path(folder / name)
    return [folder / name for name in parts]


class Redis(Process):
    def __init__(self, certificate=None, key=None):
        self.port = free_port()
        self.url = f"{'rediss' if certificate else 'redis'}://127.0.0.1:{self.port}/0"
        ports = ["--port", self.port]
        if certificate:
            ports = ["--port", 0, "--tls-port", self.port, "--tls-auth-clients", "no"]
            ports += ["--tls-cert-file", certificate, "--tls-key-file", key]
        super().__init__(tools.need("redis-server"), "--bind", "127.0.0.1", *ports, "--save", "")

    def start(self):
        super().start()
        wait_for(lambda: is_listening(self.port), "Redis")


class Postgres:
    def __init__(self):
        self.port = free_port()
        self.bin = Path(tools.need("initdb")).resolve().parent
        self.folder = tempfile.mkdtemp(prefix="tatami-postgres-")
        self._user = {"user": "postgres"} if os.geteuid() == 0 else {}  # initdb refuses root.
        if self._user:
            shutil.chown(self.folder, "postgres")
        self._run("initdb", "--auth=trust", "--username=tatami", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log", f"{self.folder}/log", "-o", options)

    def stop(self):
        """Stop as a crash would, with no checkpoint."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def hung(self):
        """Freeze every process, so that open connections stay open and say nothing."""
        server = psutil.Process(int(Path(self.folder, "postmaster.pid").read_text().split()[0]))
        server.suspend()
        children = server.children()
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, server):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def url(self, name):
        return f"postgres://tatami@127.0.0.1:{self.port}/{name}"

    def new_database(self, like=None):
        name = f"site_{uuid.uuid4().hex[:8]}"
        query(self.url("postgres"), f"CREATE DATABASE {name} TEMPLATE {like.rsplit('/')[-1] if like else 'template1'}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [self.bin / program, "-D", self.folder, *arguments]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self._user)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with suppress(subprocess.CalledProcessError):
            self.stop()
        shutil.rmtree(self.folder)


def query(url, statement, *values):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None


def tatami(*arguments, env=None, send=None, cwd=None):
    options = {"env": clean_environment() | (env or {}), "input": send, "cwd": cwd, "timeout": 200}
    return subprocess.run([tools.BIN / "tatami", *map(str, arguments)], capture_output=True, text=True, **options)


def succeed(*arguments, env):
    run = tatami(*arguments, env=env)
    assert run.returncode == 0, run.stderr
    return run
