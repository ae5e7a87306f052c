"""The tray on which the window draws a maker's own parts."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from mastermind_sim.play.drawing import TRAY, picture_of, places, pygame
from mastermind_sim.play.view import Extra, View

parts = st.tuples(st.sampled_from(["lamp", "strip", "key", "slider"]), st.integers(0, 70))


@given(st.lists(parts, min_size=1, max_size=16))
def test_any_parts_fit_on_the_tray_side_by_side(chosen):
    extras = tuple(
        Extra(kind, gpio, count / 70, colours=((count, 0, 255),) * count)
        for gpio, (kind, count) in enumerate(chosen)
    )
    boxes = places(extras)
    assert tuple(boxes) == extras
    assert all(TRAY.contains(box) for box in boxes.values())
    assert not any(one.colliderect(other) for one, other in combinations(boxes.values(), 2))
    with_them, without = (picture_of(View(extras=it)) for it in (extras, ()))
    assert pygame.image.tobytes(with_them, "RGB") != pygame.image.tobytes(without, "RGB")
