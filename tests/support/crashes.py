"""Real processes that are killed, or that meet a full disk or a read-only folder. They are forked, so they are quick.

No library may be open in the test when it forks: SQLite's locks do not survive that.
"""

import multiprocessing
import os
import random
import resource
import signal
import time

_FORK = multiprocessing.get_context("fork")
_NOBODY = 65534


def crashes(work, *, times, seed=0):
    """Runs the endless generator `work(round)` in a new process for each round, and kills it in mid-step.

    What it yields counts as acknowledged. For each round this yields the list of all that was.
    """
    chance = random.Random(seed)
    for number in range(times):
        receiver, sender = _FORK.Pipe(duplex=False)
        process = _FORK.Process(target=_report, args=(work(number), sender))
        process.start()
        sender.close()
        try:
            acknowledged, step_seconds = _first_steps(receiver, chance.randint(2, 4))
            time.sleep(chance.uniform(0, 1.5) * step_seconds)
        finally:
            process.kill()
            process.join()
        assert process.exitcode == -signal.SIGKILL
        yield [*acknowledged, *_rest(receiver)]
        process.close()


def in_a_process(job, *hardships):
    """The result of `job()`, run after each of `hardships` in a process that is then gone."""
    receiver, sender = _FORK.Pipe(duplex=False)

    def run():
        for hardship in hardships:
            hardship()
        sender.send(job())

    process = _FORK.Process(target=run)
    process.start()
    sender.close()
    with receiver:
        result = receiver.recv()
    process.join()
    return result


def no_room_past(size):
    """A write that would take any file past `size` bytes fails in the kernel, as on a full disk."""

    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return fill_the_disk


def as_an_ordinary_user():
    """Root may write anywhere, so it steps down. Import first all that the job needs."""
    if os.getuid() == 0:
        os.setgid(_NOBODY)
        os.setuid(_NOBODY)


def _report(steps, sender):
    for step in steps:
        sender.send((step, time.monotonic()))


def _first_steps(receiver, count):
    steps, moments = zip(*(receiver.recv() for _ in range(count)), strict=True)
    return steps, moments[-1] - moments[-2]


def _rest(receiver):
    with receiver:
        while True:
            try:
                yield receiver.recv()[0]
            except EOFError:
                return
