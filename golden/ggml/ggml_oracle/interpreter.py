"""Turns the nodes of a graph file into a GGML graph, and computes it on the CPU backend.

GGML's kernels take fewer layouts and mixes of types than a graph file may have, and some give wrong
values without complaint. So each kernel gets dense inputs, which `ggml_cont` and `ggml_cast` make.
"""

import math
from collections.abc import Iterable, Mapping

from . import ALL_BLOCKS, BINARY, CALLED, COPIES, UNARY, VIEWS, Node, Shape, calls, four
from .library import ggml
from .tensors import FORMATS, Context, Handle, Tensor

XIELU_PARAMETERS = ("alpha_n", "alpha_p", "beta", "eps")
WITH_A_TYPE_OF_THEIR_OWN = (
    *("MUL_MAT", "MUL_MAT_ID", "FLASH_ATTN_EXT", "GET_ROWS", "POOL_2D"),
    *("ARGMAX", "ARGSORT", "COUNT_EQUAL"),
)


def clamps_in_place(node: Node, source: Handle) -> bool:
    """`ggml_clamp` overwrites its input, which a result of another type cannot."""
    return bool(node["op"] == "CLAMP" and node.get("type", source.type) == source.type)


class Interpreter(Context):
    def __init__(self, inputs: Mapping[str, Tensor], nodes: Iterable[Node] = ()) -> None:
        super().__init__()
        self.graph = ggml().ggml_new_graph(self.context)
        self.tensors = {name: self.load(tensor) for name, tensor in inputs.items()}
        for node in nodes:
            self.add(node)

    def add(self, node: Node) -> None:
        sources = [self.tensors[name] for name in node["src"]]
        if node["op"] in VIEWS:
            result = self.view(node, sources[0])
        elif node["op"] in COPIES:
            result = self.copy(node, *sources)
        elif node["op"] == "SET_ROWS":
            result = calls.call(self, node, *sources)
        elif node.get("inplace", clamps_in_place(node, sources[0])):
            result = self.write(self.arithmetic(node, *sources), sources[0])
        else:
            result = self.arithmetic(node, *sources)
            usual = result.type if node["op"] in WITH_A_TYPE_OF_THEIR_OWN else sources[0].type
            usual = "f16" if node["op"] == "IM2COL" else usual
            result = self.convert(result, node.get("type", usual))
        self.tensors[node["name"]] = result

    def compute(self) -> None:
        """Runs every node, on one thread."""
        if ggml().ggml_graph_compute_with_ctx(self.context, self.graph, 1) != 0:
            raise RuntimeError("GGML could not compute the graph")

    def results(self, names: Iterable[str]) -> dict[str, Tensor]:
        outputs = {name: self.dense(self.tensors[name]) for name in names}
        self.compute()
        return {name: handle.read() for name, handle in outputs.items()}

    def call(self, function: str, *arguments: object) -> Handle:
        """Puts one operation at the graph's end, so that GGML runs them in the order of calls."""
        result = Handle(getattr(ggml(), f"ggml_{function}")(self.context, *arguments))
        ggml().ggml_build_forward_expand(self.graph, result)
        return result

    def fresh(self, x: Handle) -> Handle:
        if x.type in ALL_BLOCKS and x.nb[0] != FORMATS[x.type].block_bytes:
            raise ValueError("GGML cannot copy a row whose blocks are apart")
        return self.call("cont", x)

    def dense(self, x: Handle) -> Handle:
        return x if x.is_dense else self.fresh(x)

    def reshape(self, x: Handle, ne: Shape) -> Handle:
        return self.call("reshape_4d", x, *four(ne))

    def convert(self, x: Handle, kind: str) -> Handle:
        """A dense tensor of that type, which may be `x` itself. Every cast goes through f32."""
        x = self.dense(x)
        for step in ("f32", kind) if x.type != kind else ():
            if x.type != step:
                x = self.call("cast", x, FORMATS[step].code)
        return x

    def write(self, x: Handle, target: Handle) -> Handle:
        # Blocks may span the rows of either shape, so the shape changes where there are none.
        x = (
            self.convert(x, "f32")
            if x.type in ALL_BLOCKS and x.type != target.type
            else self.dense(x)
        )
        return self.call("cpy", self.convert(self.reshape(x, target.ne), target.type), target)

    def view(self, node: Node, x: Handle) -> Handle:
        match node["op"]:
            case "RESHAPE":
                return self.reshape(x, node["ne"])
            case "TRANSPOSE":
                return self.call("transpose", x)
            case "PERMUTE":
                return self.call("permute", x, *node["axes"])
        # ggml_view_4d takes no nb[0], and refuses rows that overlap.
        view = self.call("view_1d", x, FORMATS[x.type].block_length, node.get("offset", 0))
        view.pointer.contents.ne[:] = four(node["ne"])
        view.pointer.contents.nb[:] = node["nb"]
        return view

    def copy(self, node: Node, x: Handle, target: Handle | None = None) -> Handle:
        if target is not None:
            return self.write(x, target)
        copy = self.convert(self.fresh(x), node.get("type", x.type))
        return self.reshape(copy, node["ne"]) if "ne" in node else copy

    def arithmetic(self, node: Node, *sources: Handle) -> Handle:
        """The result in f32, as GGML's f16 and bf16 kernels have it before they round."""
        op = node["op"]
        if op in CALLED:
            return calls.call(self, node, *sources)
        if op == "MUL_MAT":
            weights, x = sources
            return self.call("mul_mat", self.dense(weights), self.convert(x, "f32"))
        if op == "COUNT_EQUAL":
            # GGML's kernel finds the wrong rows when there are more than two dimensions.
            rows = (self.reshape(self.dense(x), (math.prod(x.ne),)) for x in sources)
            return self.call("count_equal", *rows)
        x, *rest = (self.convert(source, "f32") for source in sources)
        if op in BINARY:
            ne = tuple(map(max, x.ne, rest[0].ne))
            if ne != x.ne:
                x = self.call("repeat", x, self.empty("f32", ne))
        match op:
            case "SCALE":
                return self.call("scale_bias", x, node.get("scale", 1.0), node.get("bias", 0.0))
            case "CLAMP":
                # `add` writes the result back, through whatever strides and type the source has.
                return self.call("clamp", self.fresh(x), node["min"], node["max"])
            case "XIELU":
                return self.call("xielu", x, *(node[key] for key in XIELU_PARAMETERS))
            case "RMS_NORM":
                return self.call("rms_norm", x, node["eps"])
            case "SOFT_MAX":
                return calls.soft_max(self, node, x, *rest)
        if op not in (*UNARY, *BINARY, "ARGMAX", "CROSS_ENTROPY_LOSS"):
            raise ValueError(f"node {node['name']} has the unknown operator {op}")
        return self.call(op.lower(), x, *rest)
