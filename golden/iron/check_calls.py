"""Runs emitted IRON designs on stand-ins for mlir-aie that have its signatures, and nothing else.

Prints, for each design, how often it called each function.
"""

import contextlib
import inspect
import json
import runpy
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

SIGNATURES = json.loads(Path(__file__).with_name("signatures.json").read_text())
Function = Callable[..., Any]


def parameter(text: str) -> inspect.Parameter:
    kinds = (
        inspect.Parameter.POSITIONAL_OR_KEYWORD,
        inspect.Parameter.VAR_POSITIONAL,
        inspect.Parameter.VAR_KEYWORD,
    )
    name, kind = text.strip("*="), kinds[text.count("*")]
    default = None if text.endswith("=") else inspect.Parameter.empty
    return inspect.Parameter(name, kind, default=default)


class StandIns:
    def __init__(self, version: str) -> None:
        self.signatures: dict[str, list[str]] = SIGNATURES[version]
        self.calls: Counter[str] = Counter()

    def checked(self, name: str, result: Function) -> Function:
        """`result` gets the arguments of a call that fits the signature."""
        texts = self.signatures[name]
        # What follows `*args` can only be given by name.
        is_named = any(text.startswith("*") for text in texts[:1])
        parameters = [parameter(text) for text in texts]
        parameters[1:] = [
            own.replace(kind=own.KEYWORD_ONLY) if is_named and own.default is None else own
            for own in parameters[1:]
        ]

        def call(*args: Any, **kwargs: Any) -> Any:
            inspect.Signature(parameters).bind(*args, **kwargs)
            self.calls[name.rpartition(".")[2]] += 1
            return result(*args, **kwargs)

        return call

    def object_fifo(self, *args: Any) -> SimpleNamespace:
        consumers, depths = args[2] if isinstance(args[2], list) else [args[2]], args[3]
        assert isinstance(depths, list) and len(depths) == 1 + len(consumers)
        methods = ("acquire", "release", "set_repeat_count")
        prefix = "aie.dialects.aie.object_fifo."
        return SimpleNamespace(**{it: self.checked(prefix + it, lambda *_: None) for it in methods})

    def external_func(self, _name: str, inputs: list[Any], **_options: Any) -> Function:
        def call(*arguments: Any) -> None:
            assert len(arguments) == len(inputs)
            self.calls["kernel"] += 1

        call.operation = SimpleNamespace(attributes={})  # type: ignore[attr-defined]
        return call

    def modules(self) -> dict[str, ModuleType]:
        def run_body(*_args: Any, **_keywords: Any) -> Function:
            return lambda body: body()

        module = SimpleNamespace(operation=SimpleNamespace(verify=lambda: True))
        results: dict[str, Function] = {
            "mlir_mod_ctx": lambda: contextlib.nullcontext(SimpleNamespace(module=module)),
            "device": run_body,
            "core": run_body,
            "runtime_sequence": lambda *types: lambda body: body(*types),
            "range_": lambda _trips: ["index"],
            "object_fifo": self.object_fifo,
            "external_func": self.external_func,
        }
        members: dict[str, Any] = {
            name: self.checked(
                name, results.get(name.rpartition(".")[2], lambda *_, **__: object())
            )
            for name in self.signatures
            if ".object_fifo." not in name
        } | {
            "aie.dialects.aie.AIEDevice": SimpleNamespace(npu1=1, npu2=2),
            "aie.dialects.aie.ObjectFifoPort": SimpleNamespace(Produce=0, Consume=1),
            "aie.extras.types": SimpleNamespace(i32=lambda: "i32"),
            "aie.ir.StringAttr": SimpleNamespace(get=str),
        }
        modules = {"aie": ModuleType("aie")}
        for name, member in members.items():
            path, _, own = name.rpartition(".")
            setattr(modules.setdefault(path, ModuleType(path)), own, member)
        return modules


def main() -> None:
    version, *designs = sys.argv[1:]
    for design in designs:
        stand_ins = StandIns(version)
        sys.modules.update(stand_ins.modules())
        with contextlib.redirect_stdout(None):
            runpy.run_path(design, run_name="__main__")
        print(json.dumps(stand_ins.calls))


if __name__ == "__main__":
    main()
