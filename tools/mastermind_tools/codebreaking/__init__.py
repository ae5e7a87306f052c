"""The desktop side of the codebreaker: finding its book, and playing every code."""
