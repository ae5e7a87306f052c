"""The five best solo games, with the players' initials. Mode, High scores shows them."""

from mastermind import kit

scores = kit.memory.setdefault("scores", [])  # each is (guesses, initials)


def show_scores():
    lines = [f"{initials}\t{guesses}" for guesses, initials in scores]
    kit.say("High scores\n" + "\n".join(lines))


def on_win(guesses):
    def add(initials):
        better = [score for score in scores if score[0] <= guesses]
        scores.insert(len(better), (guesses, initials[:3]))
        del scores[5:]
        show_scores()

    is_fair = kit.game().mode == "solo" and not kit.game().helped
    if is_fair and (len(scores) < 5 or guesses < scores[-1][0]):
        kit.ask(f"Won in {guesses}!\nYour initials?", add)


kit.menu("High scores", show_scores)
