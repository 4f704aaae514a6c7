import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from chalkproof.maths.worker import Worker
from chalkproof.system.cancelling import Cancel, CancelledError
from chalkproof.system.errors import ChalkproofError, InputError, LimitError
from tests.support import worker_jobs as jobs

PLENTY = 60


@pytest.fixture
def worker():
    worker = Worker(jobs.nothing)
    yield worker
    worker.close()


def ask(worker, job, seconds=PLENTY, cancel=None):
    return worker.call(job, seconds, cancel or Cancel())


def once_started(marker, action):
    def wait():
        while not marker.exists():
            time.sleep(0.01)
        action()

    threading.Thread(target=wait, daemon=True).start()


def test_one_other_process_serves_every_job(worker):
    assert ask(worker, os.getpid) == ask(worker, os.getpid) != os.getpid()


def test_printing_does_not_disturb_the_reply(worker):
    assert ask(worker, jobs.noisy) == 42


def test_a_job_past_its_deadline_is_killed_and_the_next_is_served(worker):
    first = ask(worker, os.getpid)
    with pytest.raises(LimitError, match="8 seconds"):
        ask(worker, jobs.hold_the_interpreter, seconds=0.2)
    assert not psutil.pid_exists(first)
    assert ask(worker, jobs.noisy) == 42


def test_cancel_ends_a_running_job(worker, tmp_path):
    first, cancel = ask(worker, os.getpid), Cancel()
    once_started(tmp_path / "started", cancel.request)
    with pytest.raises(CancelledError):
        ask(worker, partial(jobs.hold_the_interpreter, tmp_path / "started"), cancel=cancel)
    assert not psutil.pid_exists(first)
    assert ask(worker, jobs.noisy) == 42


def test_closing_mid_job_leaves_no_process(worker, tmp_path):
    first = ask(worker, os.getpid)
    once_started(tmp_path / "started", worker.close)
    with pytest.raises(ChalkproofError):
        ask(worker, partial(jobs.hold_the_interpreter, tmp_path / "started"))
    assert not psutil.pid_exists(first)
    with pytest.raises(CancelledError):
        ask(worker, os.getpid)


def test_errors_cross_over_and_the_process_stays(worker):
    first = ask(worker, os.getpid)
    with pytest.raises(InputError) as refused:
        ask(worker, jobs.refuse)
    assert (refused.value.code, refused.value.words.zh) == ("refused", "不行。")
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        ask(worker, jobs.slip)
    assert ask(worker, os.getpid) == first


def test_a_crash_is_reported_and_the_next_job_is_served(worker):
    with pytest.raises(ChalkproofError, match="ended unexpectedly"):
        ask(worker, jobs.crash)
    assert ask(worker, jobs.noisy) == 42


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_memory_is_capped(worker):
    with pytest.raises(LimitError, match="too large"):
        ask(worker, jobs.hoard)


def test_threads_get_their_own_replies(worker):
    with ThreadPoolExecutor(4) as threads:
        squares = list(threads.map(lambda n: ask(worker, partial(pow, n, 2)), range(12)))
    assert squares == [n * n for n in range(12)]
