"""Starts Debian's server programs on loopback, each with a temporary data directory."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

STARTUP_TIMEOUT_SECONDS = 120


@pytest.fixture(scope="session")
def require_installed():
    """A function that returns the path of a program, or skips the test. In CI it fails instead."""

    def find_program(name):
        if not (path := shutil.which(name) or shutil.which(name, path="/usr/sbin")):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return path

    return find_program


@pytest.fixture(scope="session")
def find_free_address():
    def bind_address():
        with socket.create_server(("127.0.0.1", 0)) as listener:
            return listener.getsockname()

    return bind_address


@pytest.fixture(scope="module")
def start_server():
    """A function that runs `command` in `directory`, and waits until `address` accepts connections.

    `address` is (host, port), or the path of a Unix socket.
    """

    def start_process(command, directory, address, **environment):
        log_path = directory / f"{Path(command[0]).name}.out"
        with log_path.open("wb") as log:
            process = subprocess.Popen(
                command, cwd=directory, env=os.environ | environment, stdout=log, stderr=log
            )
        stack.enter_context(process)
        stack.callback(process.kill)  # its data is temporary, so it needs no clean shutdown
        family = socket.AF_UNIX if isinstance(address, str) else socket.AF_INET
        deadline = time.monotonic() + STARTUP_TIMEOUT_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            with socket.socket(family) as client, suppress(OSError):
                return client.connect(address)
            time.sleep(0.1)
        pytest.fail(f"{command[0]} did not start:\n{log_path.read_text(errors='replace')}")

    with ExitStack() as stack:
        yield start_process
