"""Long work in slices."""

from game.base.task import Task
from game.base.worker import Worker


def test_a_task_lets_other_jobs_in_and_stops_when_unwanted(monkeypatch):
    monkeypatch.setattr("game.base.task._SLICE_SECONDS", 0)
    worker, done = Worker(lambda: None), []

    def steps():
        for step in range(100):
            if step == 2:
                worker.submit(lambda: done.append("a move"))
            done.append(step)
            yield step / 100

    task = Task(worker, steps(), lambda: len(done) < 5)
    worker.wait_until_idle()
    worker.stop()
    assert done == [0, 1, 2, "a move", 3] and task.future.cancelled() and task.answer is None
