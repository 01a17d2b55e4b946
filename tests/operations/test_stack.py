import resource

from puzzles.plumbing.stack import roomy_stack

DEPTH, TURNS = 400, 1000


def loop_at_every_depth(request, depth=DEPTH):
    for _ in range(TURNS):
        (lambda: None)()
    return loop_at_every_depth(request, depth - 1) if depth else request


def test_a_loop_takes_no_fresh_memory_however_deep_it_runs(rf):
    """Without the middleware, the loop at the end of each block takes a page at every turn."""
    request = rf.get("/")
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    assert roomy_stack(loop_at_every_depth)(request) is request
    assert resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before < TURNS / 2
