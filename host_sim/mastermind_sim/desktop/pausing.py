"""Lets ordinary code, such as a main.py with its own loop, be paused in the middle of a sleep.

Only a coroutine can be paused without a thread. So a function that may sleep has two forms: the
coroutine, for callers that are coroutines too, and a plain function around it for all the others.
To pause, a coroutine yields a function, which a plain caller must call before it goes on.
"""

import ast
import re
from collections.abc import Callable, Coroutine, Generator, Iterator
from functools import partial, wraps
from types import FunctionType, MethodType, coroutine
from typing import Any, NamedTuple

Steps = Coroutine[Any, Any, Any]
MAY_SLEEP = re.compile(rb"\b(sleep|sleep_ms|sleep_us|lightsleep|idle)\(")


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
