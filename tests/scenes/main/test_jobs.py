"""What a launch says of its progress."""

import pytest

from game.base.worker import Worker
from scenes.main import jobs


@pytest.mark.parametrize(("progress", "last"), [(1.0, jobs.ENGINE_READY), (0.1, jobs.ENGINE_FAILED)])
def test_a_launch_says_ready_only_if_the_kernels_loaded(capsys, progress, last):
    worker = Worker(lambda: None)
    worker.submit(lambda: setattr(worker, "progress", progress))
    jobs.announce(worker)
    worker.wait_until_idle()
    worker.stop()
    assert capsys.readouterr().err.splitlines() == [jobs.FIRST_FRAME, last]
