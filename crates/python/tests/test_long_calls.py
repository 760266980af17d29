import logging
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from tqdm import tqdm

import queens_rs as queens

ENDLESS = [
    "queens.count(24, {})",
    "queens.count(24, journal='journal', {})",
    "queens.solve(30, algorithm='generate-and-test', {})",
    "sum(map(len, queens.solutions(24, {})))",
    "next(queens.solutions(30, algorithm='permutation', {}))",
    "sum(map(len, queens.samples(8, {})))",
    "queens.approximate(60, samples=10**7, {})",
    "sum(map(bool, queens.trace(30, algorithm='permutation', {})))",
    "queens.compare(30, force=True, {})",
    "queens.trials(30, 10**9, {})",
]


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("call", ENDLESS)
def test_a_timeout_stops(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(TimeoutError):
        eval(call.format("timeout=0.1"))


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_stops_and_other_threads_run(call, tmp_path):
    # The signal comes from a thread, which needs the GIL to send it.
    program = f"""
import os, signal, threading, queens_rs as queens
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    {call.format("")}
except KeyboardInterrupt:
    print(queens.count(8))
"""
    assert (
        subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, timeout=60)
        == b"92\n"
    )


def test_progress_fills_a_bar_in_the_callers_thread():
    with tqdm(total=100) as bar:
        queens.count(12, progress=bar.update)
    assert bar.n == 100
    calls = []
    queens.approximate(
        40, seconds=0.5, progress=lambda gained: calls.append((gained, threading.get_ident()))
    )
    gains, threads = zip(*calls)
    assert sum(gains) == 100 and len(gains) > 1 and set(threads) == {threading.get_ident()}


class Enough(Exception):
    pass


def stop(_):
    raise Enough


def test_an_iterator_ends_after_an_exception():
    boards = queens.solutions(30, algorithm="permutation", progress=stop)
    with pytest.raises(Enough):
        next(boards)
    assert list(boards) == []


def test_a_stopped_count_goes_on_from_its_journal(tmp_path, caplog, run):
    journal = tmp_path / "journal"

    def stop_once_begun(_):
        if journal.exists() and journal.read_text().count("\n") > 2:
            raise Enough

    with pytest.raises(Enough):
        queens.count(19, journal=journal, threads=1, progress=stop_once_begun)
    with caplog.at_level(logging.INFO, "queens_rs"):
        assert queens.count(19, journal=str(journal)) == 4_968_057_848
    assert str(journal) in caplog.text
    assert run("merge", journal).stdout == "4968057848\n"


def test_a_file_that_is_no_journal_is_kept(tmp_path):
    thesis = tmp_path / "thesis.txt"
    thesis.write_text("my work\n")
    with pytest.raises(ValueError, match="not a queens journal"):
        queens.count(8, journal=thesis)
    assert thesis.read_text() == "my work\n"
    with pytest.raises(FileNotFoundError):
        queens.count(8, journal=tmp_path / "absent" / "journal")


def test_a_hopeless_search_warns_in_the_callers_name():
    with pytest.warns(RuntimeWarning, match="quicker") as caught, pytest.raises(TimeoutError):
        queens.count(14, algorithm="generate-and-test", timeout=0.01)
    assert caught[0].filename == __file__


def test_threads_that_share_an_iterator_each_get_boards_of_their_own():
    boards = queens.solutions(11, algorithm="grid")
    with ThreadPoolExecutor(3) as pool:
        shares = list(pool.map(lambda _: [tuple(board) for board in boards], range(3)))
    found = sorted(board for share in shares for board in share)
    assert found == [tuple(board) for board in queens.solutions(11)]


def test_an_iterator_cannot_be_read_from_its_own_progress():
    boards = queens.solutions(4, progress=lambda _: next(boards))
    with pytest.raises(ValueError, match="its own progress"):
        list(boards)


def test_decisions_go_to_logging(caplog):
    queens.count(8)
    assert not caplog.text
    with caplog.at_level("DEBUG", logger="queens_rs"):
        queens.count(8)
    assert "counting by the colour split" in caplog.text
