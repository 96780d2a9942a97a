"""`predict` and `trace`, against what hls4ml gave."""

import os
import signal
import threading
import time
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

import bitbeat

pytestmark = pytest.mark.filterwarnings("ignore::bitbeat.DesignWarning")
GOLDEN = Path(__file__).resolve().parents[2] / "golden"


@pytest.mark.parametrize("case", sorted((GOLDEN / "projects").iterdir())[::4], ids=lambda p: p.name)
def test_a_project_gives_the_bits_of_its_c_simulation_at_every_layer(case):
    y, trace = bitbeat.load(case).trace(np.load(case / "input.npy"))
    assert y.dtype == np.float64
    np.testing.assert_array_equal(y, np.load(case / "expected.npy"))
    for name, values in np.load(case / "trace.npz").items():
        np.testing.assert_array_equal(trace[name].reshape(values.shape), values)


def test_any_type_and_memory_order_gives_the_same(digits):
    design, expected = bitbeat.load("models/digits"), np.load(GOLDEN / "digits/digits_csim.npy")
    unaligned = np.frombuffer(b" " + digits.astype("f8").tobytes(), offset=1).reshape(digits.shape)
    forms = [
        digits,
        digits.astype(np.float16),
        digits.astype(">f8"),
        digits.astype(np.longdouble),
        np.asfortranarray(digits, np.float64),
        np.repeat(digits, 2, axis=1)[:, ::2],
        digits.reshape(-1, 8, 8),
        digits.tolist(),
        unaligned,
    ]
    for x in forms:
        np.testing.assert_array_equal(design.predict(x), expected, strict=True)
    bits = digits > 0.5
    for of_type in (bool, np.uint8, np.int64):
        assert (design.predict(bits.astype(of_type)) == design.predict(bits * 1.0)).all()
    assert design.predict(digits[0]).shape == design.predict(digits[:1]).shape == (10,)
    assert design.predict(digits[:0]).shape == (0, 10)


def test_a_bad_array_raises_with_its_cause(digits):
    design, holed = bitbeat.load("models/digits"), np.tile(digits, (100, 1))
    holed[35_000, 7] = np.nan
    for x, cause in [
        (holed, "sample 35000, element 7: NaN is not a finite number"),
        (digits[:, :63], r"shape \(360, 63\).*64 values a sample"),
        (digits[:2, :32], r"shape \(2, 32\)"),
        (np.full((1, 64), 2**60 + 1), "float64 does not hold"),
        (np.ma.masked_equal(digits, 0), "masked"),
        (3.0, r"shape \(\)"),
    ]:
        with pytest.raises(bitbeat.InputError, match=cause):
            design.predict(x)
    for x in (digits * 1j, digits.astype(str), None):
        with pytest.raises(TypeError, match="not one of real numbers"):
            design.predict(x)


def test_converting_needs_little_memory():
    design, x = bitbeat.load("models/digits"), np.zeros((300_000, 64), np.float32, order="F")
    tracemalloc.start()
    y = design.predict(x)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < y.nbytes + 50e6


@pytest.mark.parametrize("call", ["predict", "check"])
def test_another_thread_runs_meanwhile_and_ctrl_c_stops_it(call):
    """Types this wide take minutes for these samples."""
    design = bitbeat.load("models/digits.keras", set={"Model.Precision": "fixed<100,40>"})
    x, started = np.ones((100_000, 64)), time.monotonic()
    # A test in the background inherits Ctrl-C as ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        getattr(design, call)(x)
    assert time.monotonic() - started < 30


def test_live_models_have_the_bits_and_the_shapes_of_hls4ml(tmp_path):
    import hls4ml
    import keras

    keras.utils.set_random_seed(1)
    image, extra = keras.Input((5, 4, 2), name="image"), keras.Input((3,), name="extra")
    features = keras.layers.Conv2D(3, 2, activation="relu", name="conv")(image)
    flat = keras.layers.Flatten()(keras.layers.MaxPooling2D(name="pool")(features))
    hidden = keras.layers.Dense(4, name="hidden")(keras.layers.Concatenate()([flat, extra]))
    model = keras.Model([image, extra], [keras.layers.Dense(n)(hidden) for n in (2, 1)])
    config = hls4ml.utils.config_from_keras_model(model, granularity="name", backend="Vitis")
    for section in config["LayerName"].values():
        section["Trace"] = True
    # Or else the outputs would have more bits than a float64.
    config["LayerName"]["hidden"]["Precision"]["result"] = "fixed<18,8>"
    converted = hls4ml.converters.convert_from_keras_model(
        model, hls_config=config, output_dir=str(tmp_path / "own"), backend="Vitis"
    )
    designs = [bitbeat.load(model, config), bitbeat.load(converted)]
    assert not (tmp_path / "own").exists()
    rng = np.random.default_rng(1)
    x = [rng.normal(size=(7, 5, 4, 2)), rng.normal(size=(7, 3))]
    expected, layers = converted.trace(x)
    one = [part[:1] for part in x]
    for design in designs:
        y, trace = design.trace(x)
        assert trace.keys() == layers.keys()
        pairs = [
            *zip(y, expected, strict=True),
            *zip(design.predict(one), converted.predict(one), strict=True),
            *((trace[name], values) for name, values in layers.items()),
        ]
        for own, theirs in pairs:
            np.testing.assert_array_equal(own, theirs, strict=True)
        assert design.check(x, expected).comparison.equal_bits


def test_swapped_axes_and_empty_lists_are_refused(digits):
    case = GOLDEN / "models/keras2_02"
    design = bitbeat.load(case / "model.json", case / "config.json", weights=case / "weights.h5")
    x = np.zeros((3, 8, 2))
    np.testing.assert_array_equal(design.predict(x), design.predict(x.reshape(3, 16)))
    with pytest.raises(bitbeat.InputError, match=r"shape \(N, 8, 2\)"):
        design.predict(x.transpose(0, 2, 1))
    design = bitbeat.load("models/digits", reuse=8)
    with pytest.raises(bitbeat.InputError, match="empty list"):
        design.check(digits, [])
    with pytest.raises(bitbeat.InputError, match="threads"):
        design.predict(digits, threads=-1)
    assert design.plan(strategy="fused", interval=100).interval <= 100


def test_fifo_depths_reach_the_project_that_hls4ml_writes(tmp_path):
    import hls4ml
    import keras

    model = keras.saving.load_model(Path(__file__).parents[2] / "models/digits_cnn.keras")
    config = {"Model": {"Precision": "fixed<16,6>", "ReuseFactor": 1}}
    converted = hls4ml.converters.convert_from_keras_model(
        model, hls_config=config, output_dir=str(tmp_path), backend="Vitis", io_type="io_stream"
    )
    design = bitbeat.load(converted)
    depths = design.set_fifo_depths(converted, "deadlock_free")
    converted.write()
    streams = bitbeat.load(tmp_path).plan().streams
    assert {stream["variable"]: stream["depth"] for stream in streams} == depths
    assert all(stream["depth"] == stream["deadlock_free"] for stream in streams)
    with pytest.raises(bitbeat.InputError, match="not one of"):
        design.set_fifo_depths(converted, "deep")
