"""Draws precisions, and spells them in each of the ways that hls4ml accepts."""

import numpy as np

from oracle.formats import OVERFLOWS, ROUNDINGS, Format, pick

# The ranges of integer and fraction bits by which a type suits values near 1.
RANGES = {
    "default": ((4, 7), (7, 12)),
    "maximum": ((6, 10), (7, 14)),
    "result": ((3, 6), (4, 10)),
    "accum": ((3, 8), (5, 13)),
    "weight": ((1, 3), (3, 9)),
    "table": ((3, 8), (6, 12)),
    "exp_table": ((5, 8), (7, 11)),
    "inv_table": ((3, 8), (7, 11)),
    "inv_inp": ((4, 8), (6, 11)),
}


def draw_precision(rng: np.random.Generator, variable: str, unsigned: bool = False) -> str:
    """A type for that variable of a layer. `unsigned` says that its values are never negative."""
    role = variable if variable in RANGES else variable.rpartition("_")[2]
    integer, fraction = (
        int(rng.integers(low, high + 1)) for low, high in RANGES.get(role, RANGES["weight"])
    )
    signed = not (unsigned and rng.random() < 0.6)
    if variable in ("bias", "result") and rng.random() < 0.07:
        return spell(rng, Format.of_integers(integer + 2, signed))
    if rng.random() < 0.4:
        return spell(rng, Format(integer + fraction, integer, signed))
    rounding, overflow = pick(rng, ROUNDINGS), pick(rng, (*OVERFLOWS[:-1], "AP_SAT"))
    bits = pick(rng, (0, 0, 1, 2)) if overflow == "AP_WRAP" else 0
    return spell(rng, Format(integer + fraction, integer, signed, rounding, overflow, bits))


def spell(rng: np.random.Generator, target: Format) -> str:
    prefix = pick(rng, ("ap_", "ap_", "", "", "ac_"))
    if target.saturation_bits and prefix == "ac_":
        prefix = ""
    fields = [str(target.width)] if target.whole else [str(target.width), str(target.integer)]
    modes = [target.rounding, target.overflow, str(target.saturation_bits)]
    defaults = ["AP_TRN", "AP_WRAP", "0"]
    if target.whole or rng.random() < 0.8:
        while modes and modes[-1] == defaults[len(modes) - 1]:
            modes.pop()
    mode_prefix = pick(rng, (prefix.upper(), prefix.upper(), "AP_", "", ""))
    modes = [mode.replace("AP_", mode_prefix) for mode in modes]
    if not mode_prefix and rng.random() < 0.25:
        modes = [mode.lower() for mode in modes]
    kind = "int" if target.whole else "fixed"
    if prefix == "ac_":
        modes = modes[:2]
        if modes or not target.signed or rng.random() < 0.6:
            fields.append(pick(rng, ("true", "true", "1") if target.signed else ("false", "0")))
    elif not target.signed:
        kind = "u" + kind
    return f"{prefix}{kind}<{pick(rng, (',', ',', ', ')).join(fields + modes)}>"
