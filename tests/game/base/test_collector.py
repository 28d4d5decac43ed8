import gc

import pytest

from game.base.collector import collector_paused


def test_the_collector_runs_again_after_the_outermost_pause_even_if_the_work_fails():
    with pytest.raises(KeyError), collector_paused():
        with collector_paused():
            assert not gc.isenabled()
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()
