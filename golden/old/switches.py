"""Puts a switch on each old behaviour in a project's headers, to show which of them a case feels.

The switched headers never give an expected value. They only answer whether the outputs move when
one behaviour gives way to that of 1.3.0, or to something like it.
"""

import re
from pathlib import Path

from old.releases import RELEASES, ROOT

TOKEN = re.compile(r"[A-Za-z0-9_]+|\S")

PRELUDE = """
#include <cstdlib>
#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>
#include <vector>
#include "ap_fixed.h"
inline bool switched(int id) {
    static const int chosen = std::atoi(std::getenv("SWITCH"));
    return id == chosen;
}
template <class T, int ID> struct Parameter : ap_fixed<40, 16> {
    Parameter(double x) : ap_fixed<40, 16>(switched(ID) ? x : T(x).to_double()) {}
};
"""

MODERN_SHIFT = """if (ON) {
    const int width = decltype(w.weight)::width + x_T::width;
    ap_fixed<2 * width, width> z = a;
    z = z << w.weight;
    if (w.sign == 1) return z;
    return -z;
} @"""
REORDER = """if (ON) {{
    int taps = CONFIG_T::kernel_size, n = cc * taps + {tap};
    index_mult += n % CONFIG_T::n_chan * taps + n / CONFIG_T::n_chan - n;
}} @"""
BINARY_WEIGHT = """if (ON && CONFIG_T::weight_t::width == 1 && weights[index_weight] == 0) {
    mult[index_mult] = -data[index_data];
} else @"""
HALVE = "if (ON) res[ii] = (data1[ii] + data2[ii]) * ap_ufixed<1, 0>(0.5); else @"
NO_RESCALE = [("pooling", "data_T rescale", "if (ON) continue; @")]

# For each behaviour: a header, the tokens to find there, and what replaces them. In that, `@` is
# what was found, `ON` is the switch and `ID` its number.
SWITCHES: dict[str, list[tuple[str, str, str]]] = {
    "negation-in-operand-type": [
        ("mult", "return w == 0 ?", "if (ON && w == 0) return -a; @"),
        ("mult", "return a == 0 ?", "if (ON && a == 0) return -w; @"),
        ("mult", "if (w == 0) return (x_T)", "if (ON && w == -1) return -a; @"),
    ],
    "shift-in-result-type": [("mult", "y_T ay =", MODERN_SHIFT)],
    "shift-in-data-type": [("mult", "y_T y = a <<", MODERN_SHIFT)],
    "shift-in-wide-type": [("mult", "r_T y =", MODERN_SHIFT)],
    "xnor-halved-count": [("mult", "return (ap_int<", "if (ON) return x * 2 - CONFIG_T::n_in; @")],
    "kernel-by-strategy": [
        (header, "CONFIG_T::strategy ==", "ON || @") for header in ("dense", "dense_stream")
    ],
    "product-in-result-type": [
        (
            "batchnorm",
            "res[ires] =",
            "if (ON) res[ires] = data[ires] * scale[ires] + bias[ires]; else @",
        ),
        (
            "batchnorm_stream",
            "out_data[j] =",
            "if (ON) out_data[j] = in_data[j] * scale[norm_index] + bias[norm_index]; else @",
        ),
    ],
    "threshold-strict": [
        ("batchnorm", "datareg > threshold[", "(ON && datareg == threshold[norm_index]) || @"),
        ("batchnorm_stream", "in_data[j] > threshold[", "(ON && in_data[j] == threshold[j]) || @"),
    ],
    "hard-sigmoid-in-data-type": [
        (
            header,
            found,
            f"auto e = slope * {x} + shift; if (ON && e > 0 && e < 1) {{ {y} = e; continue; }} @",
        )
        for header, found, x, y in (
            ("activation", "datareg = slope", "data[ii]", "res[ii]"),
            (
                "activation_stream",
                "typename data_T::value_type datareg = slope",
                "in_data[j]",
                "out_data[j]",
            ),
        )
    ],
    "parameter-in-data-type": [
        ("activation", "data_T alpha,", "Parameter<data_T, ID> alpha,"),
        (
            "activation_stream",
            "typename data_T::value_type alpha,",
            "Parameter<typename data_T::value_type, ID> alpha,",
        ),
    ],
    "parameter-in-result-type": [
        ("activation", "const res_T alpha,", "const Parameter<res_T, ID> alpha,")
    ],
    "selu-scale-in-result-type": [
        (
            "activation",
            "res[ii] = res_T(",
            "if (ON) res[ii] = ap_ufixed<16, 1>(1.0507009873554805) * datareg; else @",
        )
    ],
    "binary-tanh-strict": [
        ("activation", "datareg > 0) cache", "(ON && datareg == 0) || @"),
        ("activation_stream", "in_data[j] > 0) out_data[j] = (", "(ON && in_data[j] == 0) || @"),
    ],
    "softmax-one-table-size": [
        (
            "activation",
            "exp_res[i] = exp_table[x];",
            "@ if (ON) exp_res[i] = exp_fcn_float(data[i]);",
        )
    ],
    "softmax-sum-in-exp-type": [
        (
            header,
            "init_invert_table<typename CONFIG_T::exp_table_t,",
            "if (ON) init_invert_table<ap_fixed<18, 8>, CONFIG_T>(invert_table); else @",
        )
        for header in ("activation", "activation_stream")
    ],
    "softmax-signed-difference": [
        (
            "activation",
            "(d_xi_xmax[i]);",
            "@ if (ON) x = -softmax_idx_from_real_val<data_T, CONFIG_T>(x_max - data[i])"
            " % CONFIG_T::table_size;",
        )
    ],
    "conv-channel-major": [
        ("conv1d_latency", "acc[ii][ff] += mult[index_mult]; } } } }", REORDER.format(tap="jj")),
        (
            "conv2d_latency",
            "acc[index_acc] += mult[index_mult]; } } } } } }",
            REORDER.format(tap="fh * CONFIG_T::filt_width + fw"),
        ),
    ],
    "conv-plain-product": [
        (f"conv{rank}d_latency", "mult[index_mult] = data", BINARY_WEIGHT) for rank in (1, 2)
    ],
    "pointwise-split-by-reuse": [
        (
            "code_gen",
            "data_tmp[jj][ii] =",
            "if (ON) data_tmp[jj][ii] = data[ii + jj * CONFIG_T::out_width / CONFIG_T::reuse_factor"
            " * CONFIG_T::stride_width * CONFIG_T::n_chan]; else @",
        )
    ],
    "pool-in-data-type": [
        (
            "pooling",
            "T y = 0;",
            "if (ON) { ap_fixed<48, 24> sum = 0; for (T v : x) sum += v; return sum / N; } @",
        )
    ],
    "pool-rescale-integer": NO_RESCALE,
    "pool-rescale-fixed": NO_RESCALE,
    "pool-ignores-count-pad": [
        ("pooling", "data_T rescale", "if (ON && COUNT_PAD) img_overlap = CONFIG_T::pool_width; @")
    ],
    "pool-count-by-stride": [("pooling", "CONFIG_T::count_pad ?", "ON ? CONFIG_T::pool_width : @")],
    "average-of-product": [("merge", "res[ii] = data1[ii] * data2[ii] /", HALVE)],
    "average-divides": [("merge", "res[ii] = (data1[ii] + data2[ii]) /", HALVE)],
    "concat-axis-from-zero": [("merge", "CONFIG_T::axis == 1", "!ON && @")],
    "concat-stray-write": [
        (
            "merge",
            "res[ii * (CONFIG_T::n_elem1_1 + CONFIG_T::n_elem2_1) + CONFIG_T::n_elem1_1 + jj]"
            " = data1",
            "if (!ON) @",
        )
    ],
}
FIRST_MATCH_ONLY = ("product-in-result-type", "softmax-one-table-size")


def behaviours_of(release: str, library: Path) -> list[str]:
    """Those with a switch that these headers of `release` have, going by bitbeat's table."""
    text = "".join(path.read_text() for path in ROOT.glob("src/hls/**/fingerprints.txt"))
    table = [line for line in text.splitlines() if not line.startswith("roots")]
    found = set()
    for _, _, _, origin, behaviours, _ in map(str.split, table):
        first, _, last = origin.partition("..")
        if last and release in RELEASES[RELEASES.index(first) : RELEASES.index(last) + 1]:
            found.update(behaviours.split(","))
    # The table does not tell the backends apart, and Vivado heeds `count_pad` a release sooner.
    if "CONFIG_T::count_pad" in (library / "nnet_pooling.h").read_text():
        found.discard("pool-ignores-count-pad")
    return sorted(found & SWITCHES.keys())


def install(firmware: Path, behaviours: list[str]) -> None:
    """Edits the headers, so that SWITCH=N in the environment turns off the Nth behaviour."""
    counted = "count_pad = true" in (firmware / "parameters.h").read_text()
    for number, behaviour in enumerate(behaviours):
        for header, found, replacement in SWITCHES[behaviour]:
            path = firmware / "nnet_utils" / f"nnet_{header}.h"
            pattern = r"(?:\s|//.*\n)*".join(map(re.escape, TOKEN.findall(found)))
            edit = re.sub(r"\bON\b", "switched(ID)", replacement).replace("@", r"\g<0>")
            edit = re.sub(r"\bID\b", str(number), edit).replace("COUNT_PAD", str(int(counted)))
            # Later matches lie in sibling kernels, which lack the variables that these use.
            count = 1 if behaviour in FIRST_MATCH_ONLY else 0
            path.write_text(re.sub(pattern, edit, path.read_text(), count=count))
