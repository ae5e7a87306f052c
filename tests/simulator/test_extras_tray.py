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


def test_a_strip_and_a_slider_get_more_room_than_a_lamp():
    strip, slider = Extra("strip", 22, colours=((9, 9, 9),) * 16), Extra("slider", 26)
    boxes = places((*(Extra("lamp", gpio) for gpio in range(11)), strip, slider))
    assert boxes[strip].width > boxes[slider].width > 2 * boxes[Extra("lamp", 0)].width


def test_any_letter_can_be_written():
    assert picture_of(View(state="a\0b")).size == picture_of(View()).size
