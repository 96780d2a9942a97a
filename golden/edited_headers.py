"""Finds out from the C simulation which edits of hls4ml's headers change a project's bits.

It writes sample projects with their headers, and into each an `edits.json`. An edit makes one
function return at once. All edits are compiled in together, each under a switch of its own.
"""

import argparse
import json
import multiprocessing
import os
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np

from oracle import Array
from oracle.project import quietly

SWITCH = """#include <cstdlib>
#define SWITCHED(id) ([] { static int on = std::atoi(std::getenv("SWITCH")); return on; }() == id)
"""
NO_EDIT = -1
NOT_CODE = re.compile(
    r"//[^\n]*|/\*.*?\*/|^[ \t]*#[^\n]*|'.'|\"[^\"\n]*\"", re.DOTALL | re.MULTILINE
)
# The name before a list of parameters that ends the head of a definition.
HEAD = re.compile(r"(operator\S+?|\w+)\s*\((?:[^()]|\([^()]*\))*\)\s*(?:const\s*|->[^{]*)?$")


@dataclass
class Edit:
    header: str
    # The function, or the class that it is a member of.
    name: str
    # Where its body starts, in bytes.
    offset: int
    statement: str
    changes_bits: bool = False


def early_return(head: str, function: str) -> str:
    before = head[: head.rindex(function)].rstrip()
    if before.endswith("&"):
        return "std::abort();"
    return "return;" if re.search(r"\bvoid\b", before) else "return {};"


def edits_of(path: Path) -> Iterator[Edit]:
    """One for each function that runs in the simulation, and not in the compiler."""
    code = NOT_CODE.sub(lambda found: " " * len(found[0]), path.read_text(encoding="latin-1"))
    # For each open brace: the name of its class, "" for a namespace, or None in a function.
    scopes: list[str | None] = []
    start = 0
    for mark in re.finditer(r"[{};]", code):
        head, start = code[start : mark.start()], mark.end()
        if mark[0] == "}":
            scopes.pop()
        elif mark[0] == "{" and None in scopes:
            scopes.append(None)
        elif mark[0] == "{" and (function := HEAD.search(head)):
            owner = next(filter(None, scopes), None)
            is_constructor = owner is not None and re.search(rf"\b{owner}\s*\(", head)
            if "constexpr" not in head and not is_constructor:
                statement = early_return(head[: function.end(1)], function[1])
                yield Edit(path.name, owner or function[1], mark.end(), statement)
            scopes.append(None)
        elif mark[0] == "{":
            classes = re.findall(r"(?:struct|class)\s+(\w+)\s*(?::[^:]|$)", head)
            scopes.append(classes[-1] if classes else "")


def images() -> tuple[Any, dict[str, Any]]:
    from keras import Input, Model, layers

    x = Input((6, 6, 2))
    y = layers.Conv2D(3, 3, activation="relu")(layers.ZeroPadding2D(1)(x))
    y = layers.DepthwiseConv2D(3)(layers.BatchNormalization()(y))
    y = layers.Concatenate()([layers.MaxPooling2D()(y), layers.AveragePooling2D(2)(y)])
    y = layers.Conv1D(3, 1, activation="tanh")(layers.Reshape((4, 6))(y))
    y = layers.GlobalAveragePooling1D()(layers.Conv1D(4, 2, name="shared_conv")(y))
    y = layers.Dense(4, activation="selu", name="shared_dense")(y)
    y = layers.Dense(3, activation="softmax")(y)
    shared = {"Strategy": "Resource", "ReuseFactor": 2}
    names = {"shared_conv": shared, "shared_dense": shared}
    return Model(x, y), {"backend": "Vitis", "hls_config": {"LayerName": names}}


def streams() -> tuple[Any, dict[str, Any]]:
    from keras import Input, Model, layers

    x = Input((4,))
    y = layers.Dense(4, activation="elu", name="shared")(x)
    z = layers.Dense(4, activation="sigmoid")(layers.BatchNormalization()(y))
    y = layers.Concatenate()([layers.Add()([y, z]), layers.LeakyReLU()(x)])
    y = layers.Dense(3, activation="softmax")(y)
    names = {"shared": {"Strategy": "Resource", "ReuseFactor": 8}}
    options = {"backend": "Vivado", "io_type": "io_stream", "hls_config": {"LayerName": names}}
    return Model(x, y), options


def send_prediction(model: Any, samples: Array, switch: int, pipe: Connection) -> None:
    os.environ["SWITCH"] = str(switch)
    # A stream that is read while it is empty says so for each word.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    pipe.send(model.predict(samples))


def predicted(model: Any, samples: Array, switch: int) -> Array | None:
    """In a process of its own, which loads the weights anew. None if that crashes."""
    context = multiprocessing.get_context("fork")
    results, pipe = context.Pipe(duplex=False)
    process = context.Process(target=send_prediction, args=(model, samples, switch, pipe))
    process.start()
    pipe.close()
    try:
        return np.asarray(results.recv())
    except EOFError:
        return None
    finally:
        process.join()


def write(keras_model: Any, options: dict[str, Any], folder: Path) -> None:
    import hls4ml

    rng = np.random.default_rng(1)
    for weight in keras_model.weights:
        weight.assign(rng.uniform(0.2 if "variance" in weight.name else -1, 1, weight.shape))
    model = hls4ml.converters.convert_from_keras_model(
        keras_model, output_dir=str(folder), **options
    )
    model.write()
    library = folder / "firmware/nnet_utils"
    originals = {path: path.read_bytes() for path in sorted(library.glob("*.h"))}
    edits = [edit for path in originals for edit in edits_of(path)]
    for path, text in originals.items():
        for switch, edit in reversed(list(enumerate(edits))):
            if edit.header == path.name:
                line = f" if (SWITCHED({switch})) {edit.statement}".encode()
                text = text[: edit.offset] + line + text[edit.offset :]
        path.write_bytes(SWITCH.encode() + text)
    script = folder / "build_lib.sh"
    script.write_text(script.read_text().replace("-O3", "-O0"))
    model._compile()
    for path, text in originals.items():
        path.write_bytes(text)

    samples = rng.uniform(-1, 1, (8, *keras_model.input_shape[1:]))
    expected = predicted(model, samples, NO_EDIT)
    if expected is None:
        raise RuntimeError("the C simulation crashes with no edit")
    for switch, edit in enumerate(edits):
        outputs = predicted(model, samples, switch)
        edit.changes_bits = outputs is None or not np.array_equal(outputs, expected)
    np.save(folder / "input.npy", samples)
    np.save(folder / "expected.npy", expected)
    (folder / "edits.json").write_text(json.dumps([asdict(edit) for edit in edits], indent=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    for sample in (images, streams):
        with quietly():
            write(*sample(), args.out.resolve() / sample.__name__)


if __name__ == "__main__":
    main()
