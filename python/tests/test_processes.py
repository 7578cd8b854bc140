import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tower_of_hanoi import Puzzle, reward

needs_signals = pytest.mark.skipif(os.name != "posix", reason="Windows cannot send Ctrl-C to one process")

# Large enough for a search on every core.
SEARCHED = Puzzle("ABCDDCBAABCDAB", pegs=4, to="DCABBADCCDBACD")


@pytest.mark.filterwarnings("ignore:.*multi-threaded")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_search_after_their_parent_has(method):
    distance = SEARCHED.count()
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(Puzzle.count, [SEARCHED] * 2).get(60) == [distance] * 2
        assert pool.apply_async(reward, [["<answer>A->C</answer>"]], {"disks": [1]}).get(60) == [1]


def test_threads_share_the_module():
    puzzles = [Puzzle("ABCDABCD"[:disks], pegs=4, rules="cyclic") for disks in range(1, 9)] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Puzzle.count, puzzles)) == [puzzle.solve().length for puzzle in puzzles]


def test_other_threads_run_during_a_search():
    search = threading.Thread(target=Puzzle(13, pegs=4, rules="adjacent").solve)
    search.start()
    turns = 0
    while search.is_alive():
        time.sleep(0.001)
        turns += 1
    assert turns > 3


LONG_WORK = {
    "count": "Puzzle(20, pegs=4, rules='adjacent').count()",
    "grade": "grade([{'disks': 20, 'pegs': 4, 'rules': 'adjacent', 'response': ''}])",
    "generate": "generate(12, count=300_000, pegs=4)",
    "slice": "Puzzle(100_000).solve()[2**99_999 : 2**99_999 + 2**80 : 2**60]",
}


@needs_signals
@pytest.mark.parametrize("work", LONG_WORK.values(), ids=LONG_WORK)
def test_ctrl_c_stops_long_work_and_leaves_the_module_usable(work):
    program = f"""
import os, signal, threading, time
from tower_of_hanoi import *
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
started = time.monotonic()
try:
    {work}
except KeyboardInterrupt:
    assert time.monotonic() - started < 3
    is_busy = True
    while is_busy:
        spent = time.process_time()
        time.sleep(0.2)
        is_busy = time.process_time() - spent > 0.01
    print(Puzzle('CCABBA', pegs=4, to='AAADDB').count())
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=20).stdout == "11\n"


def test_the_command_has_its_output_and_status(hanoi):
    assert hanoi("solve", 1, "--names", "甲,乙,丙", "--end", "").stdout.strip() == "甲->丙"
    assert [hanoi("check", 1, stdin=moves).returncode for moves in ("A->C", "A->B")] == [0, 1]
    assert hanoi("count", "x").returncode == 2
    as_module = subprocess.run([sys.executable, "-m", "tower_of_hanoi", "count", "64"], capture_output=True)
    assert int(as_module.stdout) == 2**64 - 1


def test_the_command_and_the_module_have_one_version(hanoi):
    from tower_of_hanoi import __version__

    assert hanoi("--version").stdout.split() == ["hanoi", __version__]


@needs_signals
@pytest.mark.parametrize("is_interrupted", [True, False])
def test_the_command_ends_quietly_on_ctrl_c_or_a_closed_pipe(script, is_interrupted):
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([script, "solve", "64"], preexec_fn=hear_ctrl_c, **pipes) as command:
        assert command.stdout.readline() == b"A->B\n"
        if is_interrupted:
            command.send_signal(signal.SIGINT)
        else:
            command.stdout.close()
        assert command.wait(10) == (-signal.SIGINT if is_interrupted else 0)
        assert command.stderr.read() == b""
