from judge.sandbox.inside import protocol
from judge.sandbox.inside.watchdog import Watchdog


def stop_after(seconds, cpu_share, asleep):
    watch = Watchdog(kill_seconds=3, now=0)
    for tick in range(1, seconds * 50 + 1):
        watch.sample(tick / 50, cpu_share * tick / 50, asleep)
    return watch.stop


def test_waiting_for_a_core_costs_nothing():
    assert stop_after(50, cpu_share=0.05, asleep=False) == protocol.NOT_STOPPED


def test_sleeping_counts_as_time():
    assert stop_after(2, cpu_share=0, asleep=True) == protocol.NOT_STOPPED
    assert stop_after(4, cpu_share=0, asleep=True) == protocol.STOP_IDLE


def test_a_machine_that_never_runs_the_child_is_not_the_solutions_fault():
    assert stop_after(300, cpu_share=0, asleep=False) == protocol.STOP_FAULT
