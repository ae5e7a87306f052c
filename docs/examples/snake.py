"""Snake, in the Mode menu. Key 1 turns left, and key 2 turns right."""

import random

from mastermind import kit

WAYS = [(4, 0), (0, 4), (-4, 0), (0, -4)]  # right, down, left and up, in pixels
snake, food, way = [], (0, 0), 0


def start():
    global snake, food, way
    snake, food, way = [(16, 32), (12, 32), (8, 32)], (64, 32), 0
    kit.draw(move, every_ms=200)


def on_key(key):
    global way
    way = (way + {"1": -1, "2": 1}.get(key, 0)) % 4


def move(pixels):
    global food
    head = (snake[0][0] + WAYS[way][0], snake[0][1] + WAYS[way][1])
    if head in snake or not (0 <= head[0] < 128 and 0 <= head[1] < 64):
        kit.close()
        kit.say("Your snake grew to", len(snake))
        return
    snake.insert(0, head)
    if head == food:
        food = (random.randrange(0, 128, 4), random.randrange(0, 64, 4))
    else:
        snake.pop()
    pixels.fill(0)
    pixels.rect(food[0], food[1], 4, 4, 1)
    for x, y in snake:
        pixels.fill_rect(x, y, 4, 4, 1)


kit.menu("Snake", start)
