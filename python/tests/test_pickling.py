"""A design travels to other processes without its files."""

import io
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import numpy as np
import psutil
import pytest
from dask.tokenize import tokenize
from distributed import Client, LocalCluster
from test_conversion import quantised_dense

import bitbeat

pytestmark = pytest.mark.filterwarnings("ignore::bitbeat.DesignWarning")
ROOT = Path(__file__).resolve().parents[2]
PREDICT = """
import pickle, sys
design, X = pickle.load(sys.stdin.buffer)
pickle.dump(design.predict(X), sys.stdout.buffer)
"""
NATIVE_PROJECT = {
    "firmware/myproject.cpp": """
        #include "ap_fixed.h"
        #include "nnet_utils/mine.h"
        typedef ap_fixed<16,6> t;
        struct config {};
        void myproject(t x[2], t y[2]) {
            #pragma HLS PIPELINE
            nnet::mine<t, t, config>(x, y); // mine
        }
    """,
    "firmware/nnet_utils/mine.h": """
        #include <fstream>
        #include "../../bias.h"
        namespace nnet {
        template <class T, class R, class C> void mine(T x[2], R y[2]) {
            std::ifstream weights("weights/w.txt");
            for (int i = 0, w = 0; i < 2 && weights >> w; i++) y[i] = w * x[i] + T(BIAS);
        }
        }
    """,
    "firmware/weights/w.txt": "2 3",
    "bias.h": "#define BIAS 0.5",
}


@pytest.fixture
def files(tmp_path):
    (tmp_path / "files").mkdir()
    return tmp_path / "files"


def copied(source, files):
    return Path(shutil.copytree(ROOT / source, files / Path(source).name))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def archive_of(design):
    _, parcel = design.__getstate__()
    return zipfile.ZipFile(io.BytesIO(parcel))


def assert_travels(design, X, files, **environment):
    """The files are spoilt before the design is pickled. The other process leaves nothing."""
    expected = design.predict(X)
    for path in files.rglob("*"):
        if path.is_file():
            path.write_text("spoilt")
    away = files.with_name("away")
    away.mkdir()
    environment |= {"TMPDIR": str(away), "BITBEAT_CACHE": str(away / "cache")}
    answer = subprocess.check_output(
        [sys.executable, "-c", PREDICT],
        input=pickle.dumps((design, X)),
        cwd=away,
        env=os.environ | environment,
    )
    np.testing.assert_equal(pickle.loads(answer), expected)
    assert not list(away.iterdir())


def test_a_replanned_project_travels_with_its_reports_and_nothing_else(files, digits):
    project = copied("models/digits", files)
    for name in ("notes.txt", "other.cpp", "firmware/key.pem", "firmware/weights/notes.txt"):
        (project / name).write_text("private")
    changes = {"set": {"LayerName.fc1.Precision.result": "fixed<8,4>"}, "ClockPeriod": 10}
    design = bitbeat.load(project, strategy="fused", reuse=np.int64(64), **changes)
    assert not np.array_equal(design.predict(digits), bitbeat.load(project).predict(digits))
    plan = design.plan()
    on_the_test_bench = design.check(max_latency=10**6)
    assert_travels(design, digits, files)

    archive = archive_of(design)
    assert not any(b"private" in archive.read(name) for name in archive.namelist())
    assert str(files).encode() not in archive.read("manifest.json")
    shutil.rmtree(files)
    again = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(design))))
    assert str(again.plan()) == str(plan)
    assert again.check(max_latency=10**6).cycles == on_the_test_bench.cycles


def test_a_synthesis_report_travels_with_its_age(files):
    project = copied("models/digits", files)
    report = Path("myproject_prj/solution1/syn/report/myproject_csynth.rpt")
    (project / report).parent.mkdir(parents=True)
    (project / report).write_text("cut off")
    os.utime(project / report, (1000, 1000))
    again = pickle.loads(pickle.dumps(bitbeat.load(project)))
    assert "the report is not used" in str(again.plan())
    assert (again._loaded.path / report).stat().st_mtime == 1000


def test_a_configuration_travels_with_what_it_names_by_absolute_paths(files):
    case = copied("golden/models/keras2_00", files)
    config = files / "elsewhere.yml"
    named = {"KerasJson": "model.json", "KerasH5": "weights.h5", "InputData": "input.npy"}
    own = re.sub(r"(?m)^Keras\w+:.*\n", "", (case / "config.yml").read_text())
    config.write_text("".join(f"{key}: {case / name}\n" for key, name in named.items()) + own)
    design = bitbeat.load(config)
    report = design.check(nmse=1.0)
    X = np.load(case / "input.npy")
    assert report.samples == len(X)
    assert_travels(design, X, files)
    assert pickle.loads(pickle.dumps(design)).check(nmse=1.0).comparison == report.comparison


def test_a_model_file_travels_with_its_configuration(files, monkeypatch):
    monkeypatch.chdir(copied("golden/models/onnx_00", files))
    assert_travels(bitbeat.load("model.onnx", "config.yml"), np.load("input.npy"), files)


def test_live_models_travel(files, digits):
    import hls4ml
    import keras

    model = keras.saving.load_model("models/digits.keras")
    config = hls4ml.utils.config_from_keras_model(model, default_precision="fixed<12,5>")
    converted = hls4ml.converters.convert_from_keras_model(
        model, hls_config=config, backend="Vitis", output_dir=str(files)
    )
    for design in (bitbeat.load(model, config), bitbeat.load(converted)):
        assert_travels(design, digits, files)
        files.with_name("away").rmdir()
    assert any(name.endswith("ap_types/etc/ap_private.h") for name in archive_of(design).namelist())


def test_a_model_that_hls4ml_has_converted_needs_no_hls4ml_where_it_arrives(files):
    X = np.random.default_rng(2).normal(size=(12, 4))
    assert_travels(bitbeat.load(quantised_dense()), X, files, BITBEAT_PYTHON="no-such-python")


def test_a_converted_model_travels_with_its_test_bench(tmp_path):
    np.save(tmp_path / "x.npy", np.ones((7, 4)))
    model = {"Precision": "fixed<16,6>", "ReuseFactor": 1}
    config = {"InputData": str(tmp_path / "x.npy"), "HLSConfig": {"Model": model}}
    copy = pickle.loads(pickle.dumps(bitbeat.load(quantised_dense(), config)))
    copy.emit("hls", tmp_path / "out")
    assert np.loadtxt(tmp_path / "out/tb_data/inputs.dat").shape == (7, 4)


def test_a_compiled_layer_travels_with_its_headers_and_weights(files):
    for name, text in NATIVE_PROJECT.items():
        (files / "real" / name).parent.mkdir(parents=True, exist_ok=True)
        (files / "real" / name).write_text(text)
    (files / "link").symlink_to("real")
    design = bitbeat.load(files / "link", native=True)
    np.testing.assert_array_equal(design.predict([[1, 2]]), [2.5, 6.5])
    assert_travels(design, [[1, 2]], files)


def test_a_graph_travels_with_its_data(files, monkeypatch):
    monkeypatch.chdir(copied("models/layer", files))
    design = bitbeat.load("graph.json", input="tensors.gguf", rounding="floor")
    expected = design.predict()
    assert_travels(design, None, files)
    with pytest.warns(bitbeat.DesignWarning, match="has changed or is gone"):
        np.testing.assert_equal(design.predict(), expected)


def test_an_mlir_design_travels_with_its_kernel_and_that_kernels_headers(files):
    kernels = copied("models/aie/kernels", files)
    (files / "mode.h").write_text("#define ROUND_TO_EVEN\n")
    (kernels / "outer.cc").write_text('#include "../mode.h"\n#include <axpy.cc>\n')
    design = bitbeat.load(kernels / "axpy.mlir", kernel=kernels / "outer.cc")
    names = {Path(name).name for name in archive_of(design).namelist()}
    assert names == {"manifest.json", "axpy.mlir", "outer.cc", "axpy.cc", "mode.h"}
    assert_travels(design, [np.full(4096, 100.0), np.full(4096, 3.0)], files)


def test_what_cannot_travel_is_refused_by_name(files, monkeypatch):
    def assert_refused(design, cause):
        with pytest.raises(bitbeat.InputError, match=cause):
            pickle.dumps(design)

    assert_refused(bitbeat.load("models/digits", html=files / "page.html"), "--html")
    assert_refused(bitbeat.load("models/layer/graph.json", input="none.gguf"), "none.gguf was no")

    project = copied("models/digits", files)
    (files / "far.h").touch()
    edit(project / "firmware/parameters.h", '"ap_int.h"', f'"{files}/far.h"')
    assert_refused(bitbeat.load(project), "far.h by an absolute path")

    monkeypatch.setattr("bitbeat._snapshot.MOST_BYTES_KEPT", 0)
    model = shutil.copy("models/digits.keras", files)
    unchanged, changed = bitbeat.load(model), bitbeat.load(model)
    assert pickle.loads(pickle.dumps(unchanged)).plan()
    Path(model).unlink()
    assert_refused(changed, "digits.keras has changed or is gone")


@pytest.mark.parametrize("fault", ["../escaped", "absolute", "times", "html", "version"])
def test_a_damaged_pickle_writes_nothing_outside_its_folder(fault, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    escaped = tmp_path / "escaped"
    original = archive_of(bitbeat.load("models/digits"))
    files = {name: original.read(name) for name in original.namelist()}
    changes = {
        "times": {"times": {"..": 0}},
        "html": {"settings": {"html": [str(escaped)]}},
        "version": {"version": "0.0.1"},
    }
    if fault in changes:
        files["manifest.json"] = json.dumps(json.loads(files["manifest.json"]) | changes[fault])
    else:
        files[str(escaped) if fault == "absolute" else fault] = b""
    parcel = io.BytesIO()
    with zipfile.ZipFile(parcel, "w") as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    design = bitbeat.Design.__new__(bitbeat.Design)
    design.__setstate__(("digits", parcel.getvalue()))
    with pytest.raises(bitbeat.InputError, match=r"outside its own folder|by bitbeat 0\.0\.1"):
        design.plan()
    assert not escaped.exists()


def test_a_killed_worker_leaves_no_files(tmp_path, digits):
    script = PREDICT + "import os; assert os.listdir(os.environ['TMPDIR']); os.kill(os.getpid(), 9)"
    task = pickle.dumps((bitbeat.load("models/digits"), digits[0]))
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, input=task, env=environment, capture_output=True)
    assert done.returncode == -9, done.stderr
    deadline = time.monotonic() + 10
    while list(tmp_path.iterdir()):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_copy_saves_a_configuration_that_outlives_it(tmp_path):
    copy = pickle.loads(pickle.dumps(bitbeat.load(ROOT / "models/digits.yml")))
    copy.sweep(save=tmp_path / "best.yml", max_latency=1000, points=10)
    assert (tmp_path / "best.yml").read_text().startswith('KerasModel: !keras_model "digits.keras"')


def test_the_token_follows_the_contents_and_not_the_place(files):
    def token(design):
        return tokenize(design, design.predict, ensure_deterministic=True)

    design = bitbeat.load("models/digits")
    project = copied("models/digits", files)
    assert (
        token(design) == token(bitbeat.load(project)) == token(pickle.loads(pickle.dumps(design)))
    )
    assert token(design) != token(bitbeat.load(project, reuse=2))
    assert token(bitbeat.load(project, reuse=2, strategy="resource")) == token(
        bitbeat.load(project, strategy="resource", reuse=2)
    )
    edit(project / "firmware/defines.h", "ap_fixed<16,6> layer3_t", "ap_fixed<12,6> layer3_t")
    assert token(design) != token(bitbeat.load(project))


def test_the_manuals_dask_array_runs_on_two_processes_that_each_load_once(tmp_path, monkeypatch):
    def loads():
        from bitbeat._loaded import _unpack

        return _unpack.cache_info().misses

    monkeypatch.setenv("TMPDIR", str(tmp_path))
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    (example,) = (block for block in blocks if "map_blocks" in block)
    # The last chunk has one sample.
    X = np.tile(np.load("golden/digits/input.npy")[:250], (80, 1))
    X = np.concatenate([X, X[:1]])
    design = bitbeat.load("models/digits")
    names = {"design": design, "events": X}
    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with (
        LocalCluster(n_workers=2, threads_per_worker=2, **local) as cluster,
        Client(cluster) as client,
    ):
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        sockets = [it for process in processes for it in process.net_connections()]
        assert {it.laddr.ip for it in sockets if it.status == "LISTEN"} == {"127.0.0.1"}
        exec(example, names)
        # Here each task unpickles a design of its own.
        tasks = [client.submit(design.predict, sample) for sample in X[:20]]
        np.testing.assert_array_equal(client.gather(tasks), design.predict(X[:20]))
        counts = client.run(loads)
    np.testing.assert_array_equal(names["y"], design.predict(X))
    assert list(counts.values()) == [1, 1]
    assert not list(tmp_path.glob("bitbeat-*"))
