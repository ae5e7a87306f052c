"""Takes turns with a program where there are no threads, as in a browser.

Only a coroutine can be paused without a thread. So a function that may sleep has two forms: the
coroutine, for callers that are coroutines too, and a plain function around it for all the others.
To pause, a coroutine yields a function, which a plain caller must call before it goes on.

main.py, and each file that sleeps, is rewritten into such functions. A sleep that is reached
through any other file, as one in an add-on's hook is, cannot be paused: the clock runs on.
"""

import ast
import re
from collections.abc import Callable, Coroutine, Generator, Iterator
from contextlib import ExitStack, suppress
from functools import partial, wraps
from types import FunctionType, MethodType, coroutine
from typing import TYPE_CHECKING, Any, NamedTuple

from mastermind_sim import host
from mastermind_sim.desktop.turns import Stopped
from mastermind_sim.errors import EndlessLoop

if TYPE_CHECKING:
    from mastermind_sim.desktop.chip import Chip

Steps = Coroutine[Any, Any, Any]
MAY_SLEEP = re.compile(rb"\b(sleep|sleep_ms|sleep_us|lightsleep|idle)\(")
LONGEST_OVERRUN_US = 8_000_000
PROGRESS_US = 100_000  # a program whose clock moves this far is getting somewhere


@coroutine
def suspend(block: Callable[[], None]) -> Generator[Any, None, None]:
    yield block


def finish(steps: Steps) -> Any:
    """Runs a coroutine to its end, for a plain caller."""
    try:
        block = steps.send(None)
        while True:
            try:
                block()
            except BaseException as error:
                block = steps.throw(error)
            else:
                block = steps.send(None)
    except StopIteration as end:
        return end.value


def pausable(start: Callable[..., Steps]) -> Callable[..., Any]:
    """Makes an `async def` into a plain function, which keeps its other form."""
    plain = wraps(start)(lambda *args, **named: finish(start(*args, **named)))
    vars(plain)["<steps>"] = start
    return plain


class Started(NamedTuple):
    steps: Steps


def starter(callee: Any) -> Any:
    """What to call in its place: itself, unless it has a form that can be paused."""
    function = callee.__func__ if type(callee) is MethodType else callee
    start = vars(function).get("<steps>") if type(function) is FunctionType else None
    if not start:
        return callee
    bound = start if function is callee else partial(start, callee.__self__)
    return lambda *args, **named: Started(bound(*args, **named))


class Stepper:
    """The same job as `Turns`."""

    def __init__(self, life: Steps, chip: "Chip", patience_s: float) -> None:
        self.life, self.chip, self.patience_s = life, chip, patience_s
        self.builtins = {"<pausable>": pausable, "<starter>": starter, "<result>": self.result}
        self.time_limit = ExitStack()
        self.inside = self.ended = False
        self.due = self.renewed_at = 0

    def resume(self) -> None:
        if self.ended:
            return
        self.inside = self.ended = True
        self.due = self.chip.turn_ends
        try:
            with self.time_limit, suppress(Stopped):
                self.renew_time_limit()
                self.life.send(None)
                self.ended = False
        finally:
            self.inside = False

    def pause(self) -> None:
        """For a sleep that cannot be paused."""
        if self.chip.wakes_at - self.due > LONGEST_OVERRUN_US:
            self.due = self.chip.now
            raise EndlessLoop("This keeps the game waiting, so it was stopped.")
        self.time_limit.close()
        host.current.meanwhile((self.chip.wakes_at - self.chip.now) / 1000)
        self.renew_time_limit()
        self.chip.turn_ends = int(self.chip.wakes_at)

    def halt(self) -> None:
        raise Stopped

    def stop(self) -> None:
        self.ended = True
        with host.current.patience(self.patience_s), suppress(Stopped, Exception):
            self.life.close()

    async def result(self, returned: Any) -> Any:
        """Follows each rewritten call, so a turn that has overrun ends at the first chance."""
        if type(returned) is Started:
            returned = await returned.steps
        if self.chip.now > self.due:
            self.chip.wakes_at = self.chip.now
            await suspend(self.pause)
        elif self.chip.now - self.renewed_at > PROGRESS_US:
            self.renew_time_limit()
        return returned

    def renew_time_limit(self) -> None:
        self.time_limit.close()
        self.time_limit.enter_context(host.current.patience(self.patience_s))
        self.renewed_at = self.chip.now


class Rewrite(ast.NodeTransformer):
    """Makes each `def` an `async def` that is `pausable`, and awaits each call: f(x) becomes
    `await <result>(<starter>(f)(x))`. What cannot hold an `await` is left as it is."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Lambda | ast.AsyncFunctionDef) or hasattr(node, "generators"):
            return node
        return super().visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.body = [self.visit(it) if isinstance(it, ast.FunctionDef) else it for it in node.body]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        is_generator = any(isinstance(it, ast.Yield | ast.YieldFrom) for it in within(node))
        if is_generator or node.name.endswith("__"):
            return node
        node.body = [self.visit(it) for it in node.body]
        node.decorator_list.append(ast.Name("<pausable>", ast.Load()))
        return ast.AsyncFunctionDef(**vars(node))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = ast.copy_location(call("<starter>", node.func), node)
        return ast.copy_location(ast.Await(call("<result>", node)), node)


def within(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.FunctionDef):
            yield from within(child)


def call(name: str, argument: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [argument], [])
