"""How close to GGML each output must be: equal in bits, or within a limit on NMSE."""

from collections.abc import Iterable, Mapping

from . import BINARY, COPIES, MOVES, VIEWS, Node
from .tensors import Handle

EXACT = (*VIEWS, *COPIES, *MOVES, "ARGMAX", "COUNT_EQUAL")
EXACT_IN_F32 = (*BINARY, "SQR", "SQRT", "CLAMP", "RELU")


def node_limit(op: str, types: set[str]) -> float | None:
    """The limit for an operator whose inputs and output have these types; None for equal bits."""
    if op in EXACT:
        return None
    types = types - {"i32", "i64"}
    if op in ("MUL_MAT", "MUL_MAT_ID", "FLASH_ATTN_EXT") and types != {"f32"}:
        return 5e-4
    if not types <= {"f32", "f16"}:
        return 1e-4
    if "f16" in types:
        return 1e-7 if types == {"f16"} else 1e-6
    if op in EXACT_IN_F32:
        return None
    return 1e-7 if op in ("MUL_MAT", "CROSS_ENTROPY_LOSS", "RMS_NORM") else 1e-6


def output_limits(
    nodes: Iterable[Node], outputs: Iterable[str], tensors: Mapping[str, Handle]
) -> dict[str, float | str]:
    """Fails if anything is computed from an inexact value, since no limit would then apply."""
    inexact: dict[int, float] = {}
    for node in nodes:
        if node["op"] in VIEWS:
            continue
        result, sources = tensors[node["name"]], [tensors[name] for name in node["src"]]
        if any(source.storage in inexact for source in sources):
            raise ValueError(f"node {node['name']} reads an inexact value")
        limit = node_limit(node["op"], {x.type for x in (result, *sources)})
        if limit is not None:
            inexact[result.storage] = limit
    return {name: inexact.get(tensors[name].storage, "bits") for name in outputs}
