"""Gives an hls4ml 1.3.0 Vitis Latency model the shape of one built with the Fused strategy.

The rewriter changes the model's graph and leaves the writing to hls4ml, so all that is not
particular to Fused comes out as hls4ml lays it out. The Dense layers must form a single chain.
"""

import copy
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from oracle.fused_plan import Stage, plan_for_interval, plan_for_reuse
from oracle.project import Project, quietly

FOLDED = (
    "relu",
    "sigmoid",
    "tanh",
    "selu",
    "softplus",
    "softsign",
    "binary_tanh",
    "leaky_relu",
    "thresholded_relu",
    "elu",
    "hard_sigmoid",
    "hard_tanh",
)
CALLS = {"plain": "dense_fused", "dot": "dense_fused_dot", "axpy": "dense_fused_axpy"}
HEADER = "nnet_utils/nnet_dense_fused.h"
ORACLE = Path(__file__).parents[1] / "fused_order.h"

# The members of a configuration that the folded activation sets, as they are without one.
NO_ACTIVATION = {
    "activation": "nnet::FUSED_LINEAR",
    "table_size": "1024",
    "table_t": "ap_fixed<18,8>",
    "param_t": "ap_fixed<16,6>",
    "slope_t": "ap_ufixed<16,0>",
    "shift_t": "ap_ufixed<2,0>",
    "activation_param": "0.0",
    "slope": "0.0",
    "shift": "0.0",
}
PARAMETER_TYPES = {"activation_param": "param_t", "slope": "slope_t", "shift": "shift_t"}


def fuse(model: Any, reuse: int, as_interval: bool = False) -> dict[str, Stage]:
    """Rewrites the model in place, and returns the plan by layer name."""
    chain = [layer for layer in model.get_layers() if layer.class_name == "Dense"]
    sizes = [chain[0].get_attr("n_in"), *(layer.get_attr("n_out") for layer in chain)]
    plan = (plan_for_interval if as_interval else plan_for_reuse)(sizes, reuse)
    folded = [_fold_activation(model, layer) for layer in chain]
    if any(layer.get_input_node() is not chain[n] for n, layer in enumerate(chain[1:])):
        raise ValueError("the Dense layers do not form one chain")
    _record_settings(model, reuse, as_interval)
    with quietly():
        # The calls name variables of the layers that are now gone.
        model.apply_flow("vitis:apply_templates", reapply="single")
    for layer, stage, members in zip(chain, plan, folded, strict=True):
        call = layer.get_attr("function_cpp").replace("dense<", f"{CALLS[stage.form]}<")
        layer.set_attr("function_cpp", call)
        layer.set_attr("config_cpp", _configuration(layer, stage, members))
        layer.set_attr("include_header", [HEADER])
        if stage.form == "dot":
            _lay_out_dot(layer)
    return {layer.name: stage for layer, stage in zip(chain, plan, strict=True)}


def write_fused(model: Any, traced: bool = False) -> Project:
    """Writes a rewritten model, with the oracle where the Fused kernels would be."""
    project = Project.write(model, traced)
    shutil.copyfile(ORACLE, project.folder / "firmware" / HEADER)
    for layer in model.get_layers():
        if traced and CALLS["dot"] in layer.get_attr("function_cpp", ""):
            arguments = rf"(<\w+>\({layer.get_output_variable().name},)"
            project.edit(project.top.name, "save_layer_output" + arguments, r"save_dot_output\1")
    return project


def _fold_activation(model: Any, dense: Any) -> dict[str, str]:
    """Moves the activation after `dense` into it, and returns the members that describe it."""
    output = dense.get_output_variable()
    members = {**NO_ACTIVATION, "preact_t": output.type.name}
    if not dense.get_output_nodes():
        return members
    (follower,) = dense.get_output_nodes()
    function = follower.get_attr("function_cpp").removeprefix("nnet::").partition("<")[0]
    if function not in (*FOLDED, "linear"):
        return members

    preactivation = copy.copy(output.type)
    preactivation.name = f"{dense.name}_preact_t"
    output.type.precision = follower.get_output_variable().type.precision
    members["activation"] = f"nnet::FUSED_{function.upper()}"
    types = {"preact_t": preactivation}
    if function in ("sigmoid", "tanh", "selu", "softplus", "softsign", "elu"):
        members["table_size"] = str(follower.get_attr("table_size"))
        types["table_t"] = follower.get_attr("table_t")
    if function in ("leaky_relu", "thresholded_relu", "elu"):
        members["activation_param"] = str(follower.get_attr("activ_param"))
        types["param_t"] = follower.get_attr("param_t")
    if function.startswith("hard_"):
        for name in ("slope", "shift"):
            members[name] = str(follower.get_attr(name))
            types[f"{name}_t"] = follower.get_attr(f"{name}_t")
    for role, named in types.items():
        dense.set_attr(role, named)  # hls4ml declares each type that a layer holds.
        members[role] = named.name
    model.remove_node(follower)
    return members


def _record_settings(model: Any, reuse: int, as_interval: bool) -> None:
    settings = model.config.config["HLSConfig"] = copy.deepcopy(model.config.config["HLSConfig"])
    settings["Model"].update(Strategy="Fused", ReuseFactor=reuse)
    if as_interval:
        settings["Model"]["ReuseFactorAsInterval"] = True
    for section in settings.get("LayerName", {}).values():
        if "ReuseFactor" in section:
            section["ReuseFactor"] = reuse
    for layer in model.get_layers():
        layer.set_attr("reuse_factor", reuse)
    model.config.pipeline_style = "dataflow"
    model.config.config["OutputShapes"] = {
        output.name: list(output.shape) for output in model.get_output_variables()
    }


def _lay_out_dot(layer: Any) -> None:
    weights = layer.get_weights("weight")
    weights.data = np.ascontiguousarray(weights.data.T)
    weights.shape = list(weights.data.shape)
    output = layer.get_output_variable()
    declaration = f'hls::stream<{output.type.name}> {output.name}("{output.name}")'
    output.definition_cpp = lambda: declaration
    output.pragma = ("stream", 8)


def _configuration(layer: Any, stage: Stage, members: dict[str, str]) -> str:
    name = f"config{layer.index}"
    constants = {
        "n_in": stage.n_in,
        "n_out": stage.n_out,
        "reuse_factor": layer.get_attr("reuse_factor"),
        "multiplier_limit": stage.multipliers,
        "pad_cycles": stage.wait_cycles,
        **{key: members[key] for key in ("activation", "table_size")},
    }
    types = {role: value for role, value in members.items() if role.endswith("_t")}
    types |= {role: layer.get_attr(role).name for role in ("accum_t", "bias_t", "weight_t")}
    product_alias = [line.strip() for line in layer.get_attr("config_cpp").splitlines()[-3:-1]]
    body = [
        *(f"static const unsigned {key} = {value};" for key, value in constants.items()),
        *(f"typedef {value} {role};" for role, value in types.items()),
        *(f"static const {role} {key};" for key, role in PARAMETER_TYPES.items()),
        *product_alias,
    ]
    lines = [
        f"struct {name} : nnet::dense_fused_config {{",
        *(f"    {line}" for line in body),
        "};",
        *(
            f"const {name}::{role} {name}::{key} = {members[key]};"
            for key, role in PARAMETER_TYPES.items()
        ),
    ]
    return "\n".join(lines) + "\n"
