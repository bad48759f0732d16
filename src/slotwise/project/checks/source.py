"""Reads the project's Python for what only a conversation would show: reason codes and a submit's result."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from slotwise.declarations.calls import Reject
from slotwise.declarations.parser import Candidate, FunctionParser
from slotwise.project.loading import Project

Line = tuple[Path, int]


@dataclass(frozen=True)
class Refusal:
    """A `Reject(...)`, or a `Candidate(problem=...)`, in the source."""

    where: Line
    # None where the code is worked out when it runs.
    code: str | None
    has_reply: bool
    reply: str | None
    # None where they come from `**`.
    details: frozenset[str] | None
    # The slot that a submit function blames.
    slot: str | None = None


class Source:
    def __init__(self, project: Project) -> None:
        self._modules = {Path(file): each for each in project.modules if (file := each.__file__)}
        self._names = {module.__name__ for module in project.modules}
        self._trees = {path: ast.parse(path.read_bytes()) for path in self._modules if path.suffix == ".py"}

    @cached_property
    def refusals(self) -> list[Refusal]:
        return [
            refusal
            for path, node in self._nodes()
            if isinstance(node, ast.Call)
            for refusal in _refusals(node, path, self._modules[path])
        ]

    @cached_property
    def strings(self) -> set[object]:
        return {node.value for _, node in self._nodes() if isinstance(node, ast.Constant)}

    def refusals_from(self, function: object) -> list[Refusal]:
        """Those in a function or a parser, and in the project's functions that it calls."""
        reached: set[FunctionType] = set()
        self._follow(function, {"__call__", "find"}, reached)
        lines = {
            (Path(code.co_filename), line)
            for each in reached
            for code in _with_nested(each.__code__)
            for _, _, line in code.co_lines()
        }
        return [refusal for refusal in self.refusals if refusal.where in lines]

    def result_keys(self, submit: Any) -> set[str] | None:
        """The keys of what a submit function returns, or None if the source does not show them."""
        code = getattr(inspect.unwrap(submit), "__code__", None)
        definitions = [
            node
            for path, node in self._nodes()
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
            and code
            and (path, _first_line(node)) == (Path(code.co_filename), code.co_firstlineno)
        ]
        if len(definitions) != 1:
            return None
        keys = [_keys(result) for result in _results(definitions[0])]
        return None if None in keys else {key for each in keys for key in each or ()}

    def _nodes(self) -> Iterator[tuple[Path, ast.AST]]:
        return ((path, node) for path, tree in self._trees.items() for node in ast.walk(tree))

    def _follow(self, target: object, names: set[str], reached: set[FunctionType]) -> None:
        """`names` are the attributes that the caller mentions, which is how methods and modules are followed."""
        for function in self._functions(target, names):
            if function in reached:
                continue
            reached.add(function)
            used = {name for code in _with_nested(function.__code__) for name in code.co_names}
            outer = [function.__globals__.get(name) for name in used]
            enclosed = [cell.cell_contents for cell in function.__closure__ or ()]
            owner = getattr(target, "__self__", target) if not isinstance(target, ModuleType) else None
            for each in (*outer, *enclosed, owner):
                self._follow(each, used, reached)

    def _functions(self, target: Any, names: set[str]) -> list[FunctionType]:
        if isinstance(target, partial):
            return self._functions(target.func, names)
        if isinstance(target, FunctionParser):
            return self._functions(target.function, names)
        if inspect.isroutine(target):
            members = [target]
        elif isinstance(target, ModuleType | type) or type(target).__module__ in self._names:
            members = [inspect.getattr_static(target, name, None) for name in (*names, "__call__")]
        else:
            members = []
        plain = [getattr(member, "__func__", member) for member in members if inspect.isroutine(member)]
        plain += [inspect.unwrap(each) for each in plain]
        return [each for each in plain if isinstance(each, FunctionType) and each.__module__ in self._names]


def _refusals(call: ast.Call, path: Path, module: ModuleType) -> Iterator[Refusal]:
    callee, where = _value(call.func, module), (path, call.lineno)
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    if callee is Candidate and "problem" in keywords:
        for code in _texts(keywords["problem"], module):
            if code:
                yield Refusal(where, code, False, None, frozenset())
    elif callee is Reject and call.args:
        reply = _texts(call.args[1], module)[0] if len(call.args) > 1 else None
        details = None if None in keywords else frozenset(map(str, keywords))
        slot = _texts(keywords["slot"], module)[0] if "slot" in keywords else None
        for code in _texts(call.args[0], module):
            yield Refusal(where, code, len(call.args) > 1, reply, details, slot)


def _value(node: ast.expr, module: ModuleType) -> object:
    """What a constant, a global or a dotted name stands for."""
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Name):
        # `Reject` may have been imported inside the function.
        return vars(module).get(node.id, Reject if node.id == "Reject" else None)
    if isinstance(node, ast.Attribute) and isinstance(owner := _value(node.value, module), ModuleType | type):
        return getattr(owner, node.attr, None)
    return None


def _texts(node: ast.expr, module: ModuleType) -> list[str | None]:
    if isinstance(node, ast.IfExp):
        return _texts(node.body, module) + _texts(node.orelse, module)
    value = _value(node, module)
    return [value if isinstance(value, str) else None]


def _with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_nested(constant)


def _first_line(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> int:
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def _results(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> list[ast.expr]:
    if isinstance(node, ast.Lambda):
        return [node.body]
    return [each.value for each in ast.walk(node) if isinstance(each, ast.Return) and each.value]


def _keys(result: ast.expr) -> set[str] | None:
    if isinstance(result, ast.Constant):
        return set()
    if not isinstance(result, ast.Dict):
        return None
    keys = set()
    for key, value in zip(result.keys, result.values, strict=True):
        if isinstance(key, ast.Constant):
            keys.add(str(key.value))
        # `**submission.values` adds the slots, which every sentence has anyway.
        elif key is not None or not (isinstance(value, ast.Attribute) and value.attr == "values"):
            return None
    return keys
