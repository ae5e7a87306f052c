# This is a mode: a way to play. The handheld stays in it while you change it.
from mastermind.modes import Mode


class MyMode(Mode):
    title = "My mode"

    def problem_with(self, guess):
        if len(set(guess)) == 1:
            return "Mix it up"
        return super().problem_with(guess)
