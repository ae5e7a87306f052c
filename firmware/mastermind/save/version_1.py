"""Gives names to the fields of a version 1 save, which was a list."""


def upgrade(saved: list) -> dict:
    _, next_rules, settings, records, rules, mode, secret, lines, notes = saved[:9]
    counts, helped, given_up = saved[9:]
    classic, beginner = records
    fields = {
        "rules": named_rules(next_rules),
        "settings": settings,
        "records": {"classic": named_record(classic), "beginner": named_record(beginner)},
    }
    try:
        fields["game"] = {
            "mode": mode,
            "rules": named_rules(rules),
            "secret": secret,
            "lines": lines,
            "counts": counts,
            "helped": helped,
            "given_up": given_up,
            "memory": named_notes(mode, notes, secret, lines),
        }
    except (TypeError, ValueError, LookupError):
        pass  # a game that makes no sense costs only that game
    if mode == "match" and given_up and not notes:  # the match had been left
        fields["next_mode"] = "solo"
    return fields


def named_rules(rules: list) -> dict:
    rows, pegs, repeats, guesses = rules
    return {"rows": rows, "pegs": pegs, "repeats": repeats, "guesses": guesses}


def named_record(tally: list) -> dict:
    return {"lost": tally[0], "wins": tally[1:11], "streak": tally[11]}


def named_notes(mode: str, notes: list, secret: str, lines: list) -> dict:
    """Each mode kept a list of numbers."""
    if mode == "practice":
        return {"page": "" if lines else "tip"}
    if not notes:
        return {}
    if mode == "puzzle":
        return {"number": str(notes[0])}
    if mode in ("cracker", "crack_mine"):
        return {"waiting": str(notes[0])}
    if mode == "match":
        games, seconds, played, first, second, cracking = notes
        step = "crack" if cracking else "hand to cracker" if secret else "hand to maker"
        terms = {"games": games, "seconds": seconds, "seconds_left": seconds}
        return dict(terms, played=played, totals=[first, second], step=step)
    return {"notes": notes}
