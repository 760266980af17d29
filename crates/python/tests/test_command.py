"""The installed command ends as the plain binary does."""

import os
import signal
import subprocess
import sys
import time
from subprocess import PIPE

import pytest

import queens_rs as queens

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals, pipes or a shell")


@pytest.mark.parametrize(
    ("line", "status", "output"),
    [
        ("count 8", 0, "92\n"),
        ("--version", 0, f"queens {queens.__version__}\n"),
        ("solve 3", 1, ""),
        ("count eight", 2, ""),
        ("count 24 --timeout 0.1", 3, ""),
    ],
)
def test_exit_statuses(run, line, status, output):
    done = run(*line.split())
    assert (done.returncode, done.stdout) == (status, output)
    assert "Traceback" not in done.stderr


def test_it_is_also_a_module_and_keeps_its_name():
    usage = subprocess.check_output([sys.executable, "-m", "queens_rs", "--help"])
    assert b"Usage: queens [OPTIONS] <COMMAND>" in usage


def test_it_reads_standard_input_and_grades(run):
    assert run("check", input="2 4 1 3\n").returncode == 0
    graded = run("grade", "--sizes", "4..5", "--", sys.executable, "-c", "print([1, 3, 0, 2])")
    assert graded.returncode == 1 and "right" in graded.stdout and "wrong" in graded.stdout


@posix_only
def test_a_closed_pipe_ends_it_quietly(command):
    with subprocess.Popen([command, "list", "16", "-q"], stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it(command, number):
    with subprocess.Popen([command, "list", "16", "-q"], stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.send_signal(number)
        assert (process.wait(60), process.stderr.read()) == (128 + number, b"")


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_the_journal(command, run, tmp_path, number):
    journal = tmp_path / "journal"
    with subprocess.Popen(
        [command, "count", "22", "--checkpoint", journal], stderr=PIPE
    ) as process:
        while not journal.exists() and process.poll() is None:
            time.sleep(0.01)
        time.sleep(0.5)
        process.send_signal(number)
        assert process.wait(60) == 128 + number
        message = process.stderr.read()
    assert b"The work is saved" in message and b"KeyboardInterrupt" not in message
    assert "Going on from" in run("count", 22, "--checkpoint", journal, "--timeout", 1).stderr


@posix_only
def test_closed_streams_do_not_spoil_a_journal(command, run, tmp_path):
    journal = tmp_path / "journal"
    script = '"$0" count 10 --checkpoint "$1" <&- >&- 2>&-'
    for _ in range(2):
        subprocess.run(["/bin/sh", "-c", script, command, journal], check=True, timeout=60)
    merged = run("merge", journal, "-q")
    assert (merged.stdout, merged.stderr) == ("724\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_need_not_be_utf8(run, tmp_path):
    path = tmp_path / os.fsdecode(b"\xff.txt")
    path.write_text("2 4 1 3\n")
    assert run("check", path).returncode == 0
