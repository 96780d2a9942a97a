"""The other commands, graphs, and errors."""

import json
import pickle
import subprocess
import sys
import tempfile

import numpy as np
import pytest

import bitbeat

GRAPH = {
    "device": "npu2",
    "nodes": [{"name": "y", "op": "MUL_MAT", "src": ["w", "x"]}],
    "outputs": ["y"],
}


@pytest.mark.usefixtures("with_the_command")
def test_a_report_has_the_fields_and_the_text_of_the_command():
    report = bitbeat.load("models/digits", strategy="fused", reuse=64).plan()
    call = "bitbeat plan models/digits --strategy fused --reuse 64"
    assert report.to_dict() == json.loads(subprocess.check_output(f"{call} --json", shell=True))
    assert str(report) == subprocess.check_output(call, shell=True, text=True)
    assert report.layers[0].form == report["layers"][0]["form"] == "dot"
    assert report._repr_html_().startswith("<iframe") and "<script" not in report._repr_html_()
    assert pickle.loads(pickle.dumps(report)) == report
    version = subprocess.check_output(["bitbeat", "--version"], text=True)
    assert version == f"bitbeat {bitbeat.__version__}\n"


def test_a_failed_check_is_false_and_its_change_mends_it(digits):
    design = bitbeat.load("models/digits.yml", set={"LayerName.fc3.Precision.accum": "fixed<12,2>"})
    report = design.check(digits, "golden/digits/keras.npy", min_agreement=0.98)
    assert not report and (report.findings[0].code, report.findings[0].where) == ("overflow", "fc3")
    assert design.check(digits, min_agreement=0.98, set=report.findings[0].change.set)


def test_labels_may_be_an_array_a_list_or_a_file(digits):
    design = bitbeat.load("models/digits")
    labels = np.load("golden/digits/labels.npy")
    forms = (labels, labels.tolist(), np.eye(10)[labels], "golden/digits/labels.npy")
    first, *others = (design.check(digits, labels=form).measures for form in forms)
    assert all(other == first for other in others) and 0.99 < first.design.auc < 1
    assert not design.check(digits, labels=labels, min_efficiency=1)
    with pytest.raises(bitbeat.InputError, match="labels"):
        design.plan(labels=labels)


def test_sweep_emit_and_cosim(digits, tmp_path):
    design = bitbeat.load("models/digits_fused")
    assert design.sweep(max_interval=90, points=60).chosen.interval <= 90
    assert all((tmp_path / name).exists() for name in design.emit("rtl", tmp_path).files)
    counted = design.cosim(digits[:20], rtl=tmp_path)
    assert (counted.ok, counted.timing, counted.interval) == (True, "rtl", 83)


def test_predict_warns_of_inputs_that_wrap():
    pixels = np.zeros((3, 64))
    pixels[1, :5] = 255
    with pytest.warns(bitbeat.DesignWarning, match="5 of 192 input values wrap"):
        bitbeat.load("models/digits").predict(pixels)


def test_a_graph_takes_and_gives_a_dictionary():
    w, x = np.arange(12, dtype=np.int8).reshape(3, 4), np.arange(20, dtype=np.int8).reshape(4, 5).T
    design = bitbeat.load(GRAPH)
    expected = x.astype(np.int32) @ w.T
    np.testing.assert_array_equal(design.predict({"w": w, "x": x})["y"], expected, strict=True)
    assert design.check({"w": w, "x": x}, {"y": expected})
    assert not design.check({"w": w, "x": x}, {"y": expected + 1})
    with pytest.warns(bitbeat.DesignWarning, match="rounded to float32"):
        assert design.predict({"w": w / 3, "x": x * 1.0})["y"].dtype == np.float32
    with pytest.raises(bitbeat.InputError, match="`x` is neither a node nor a tensor"):
        design.predict({"w": w})
    with pytest.raises(TypeError, match="uint8"):
        design.predict({"w": w.astype(np.uint8), "x": x})


def test_an_mlir_design_takes_its_buffers_or_says_why_it_hangs():
    a = np.arange(48, dtype=np.int32).reshape(6, 8)
    for data in (a, {"a": a}):
        np.testing.assert_array_equal(
            bitbeat.load("models/aie/transpose.mlir").predict(data)["t"], a.T
        )
    with pytest.raises(bitbeat.DesignError, match="expects object 4"):
        bitbeat.load("models/aie/faults/starved_reader.mlir").predict()


def test_arrays_need_no_process_and_no_temporary_file(digits, tmp_path, monkeypatch):
    graph = tmp_path / "graph.json"
    graph.write_text(json.dumps(GRAPH))
    for name in ("Popen", "run"):
        monkeypatch.delattr(subprocess, name)
    monkeypatch.setenv("TMPDIR", str(tmp_path / "missing"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    design = bitbeat.load("models/digits")
    assert design.check(digits, design.predict(digits)).comparison.equal_bits
    ones = np.ones((4, 4), np.int8)
    assert bitbeat.load(graph).predict({"w": ones, "x": ones})["y"].tolist() == [[4] * 4] * 4
    assert bitbeat.load("models/aie/transpose.mlir").predict(np.ones((6, 8)))["t"].shape == (8, 6)


def test_verbose_adds_the_tables_and_html_is_guarded(digits, tmp_path):
    design = bitbeat.load("models/digits")
    assert "NMSE caused" not in str(design.check(digits))
    assert "NMSE caused" in str(design.check(digits, verbose=True))
    design.plan(html=tmp_path / "page.html")
    assert "<html" in (tmp_path / "page.html").read_text()
    np.save(tmp_path / "x.npy", digits)
    with pytest.raises(bitbeat.InputError, match="already reads this file"):
        design.check(tmp_path / "x.npy", html=tmp_path / "x.npy")


def test_errors_are_those_of_the_command_line(monkeypatch):
    for arguments, settings, cause in [
        (["nowhere"], {}, "nowhere"),
        (["nowhere.mlir"], {}, "nowhere.mlir"),
        (["models/digits"], {"strategy": "fuse"}, "fused"),
        (["models/digits"], {"reuse_factor": 2}, "--reuse"),
        (["models/digits.keras", {"Model": {"Precision": "float"}}], {}, "^config.json:3: "),
    ]:
        with pytest.raises(bitbeat.InputError, match=cause):
            bitbeat.load(*arguments, **settings)
    with pytest.raises(TypeError, match="not int"):
        bitbeat.load(3)
    with pytest.warns(bitbeat.DesignWarning, match="too coarse"):
        bitbeat.load("models/digits.keras", set={"LayerName.fc4.Precision.result": "fixed<36,16>"})
    with pytest.raises(bitbeat.InputError, match=r"^there is nothing to check"):
        bitbeat.load("models/digits").check()
    monkeypatch.setenv("PATH", "")
    with pytest.raises(bitbeat.ToolError, match="apt install verilator"):
        bitbeat.load("models/digits").cosim()


def test_decoding_llama_is_within_a_quarter_of_the_rate_that_iron_measures(tmp_path):
    subprocess.run([sys.executable, "models/llama_shapes.py", tmp_path], check=True)
    report = bitbeat.load(tmp_path / "graph.json").plan(tmp_path / "shapes.gguf")
    assert report["whole_graph_runs_per_second"] == pytest.approx(14.62, rel=0.25)
    assert report["runs_per_second"] < report["whole_graph_runs_per_second"]


def test_control_characters_in_a_name_are_printed_as_escapes(tmp_path):
    name, shown = "a\x1b[2J\r\x9b\u202ez", r"a\u{1b}[2J\r\u{9b}\u{202e}z"
    graph = {"device": "npu1", "nodes": [{"name": name, "op": "RELU", "src": [name + "!"]}]}
    path = tmp_path / f"{name}.json"
    path.write_text(json.dumps(graph | {"outputs": [name]}))
    design = bitbeat.load(path)
    with pytest.warns(bitbeat.DesignWarning, match="float64") as warned:
        report = design.plan({name + "!": np.full(64, 0.1)})
    assert report.nodes[0].name == name
    printed = [design, report, warned[0].message]
    for tensors in (
        {"x": np.zeros(64, np.float32)},
        {name: np.zeros(64, np.uint64)},
        {name: "text"},
    ):
        with pytest.raises((bitbeat.InputError, TypeError)) as raised:
            design.predict(tensors)
        printed.append(raised.value)
    for text in map(str, printed):
        assert shown in text and text.replace("\n", "").isprintable()
