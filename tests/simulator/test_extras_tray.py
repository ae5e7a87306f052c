"""The tray on which the window draws a maker's own parts."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from mastermind_sim.play.drawing import draw
from mastermind_sim.play.extras import Extra
from mastermind_sim.play.tray import TRAY, places
from mastermind_sim.play.view import View

parts = st.tuples(st.sampled_from(["lamp", "strip", "key", "slider"]), st.integers(0, 70))


@given(st.lists(parts, min_size=1, max_size=16))
def test_any_parts_fit_on_the_tray_side_by_side(chosen):
    extras = tuple(
        Extra(kind, gpio, count / 70, colours=((count, 0, 255),) * count)
        for gpio, (kind, count) in enumerate(chosen)
    )
    boxes = places(extras)
    assert tuple(boxes) == extras
    for box in boxes.values():
        assert abs(box.x - TRAY.x) + box.width / 2 <= TRAY.width / 2
        assert abs(box.y - TRAY.y) + box.height / 2 <= TRAY.height / 2
    for one, other in combinations(boxes.values(), 2):
        assert one.y != other.y or other.x - one.x > (one.width + other.width) / 2 - 0.01
    assert draw(View(extras=extras), 0.25).tobytes() != draw(View(), 0.25).tobytes()
