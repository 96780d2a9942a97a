//! Why a network's values are off, and whether the offered change mends them.

use std::path::{Path, PathBuf};

use crate::common::onnx::Onnx;
use crate::common::project::Project;
use crate::common::{DIGITS, Random, column, found, layers, python, read_npy, set_flags};
use serde_json::{Value, json};

const KERAS: &str = "golden/digits/keras.npy";

/// Fails as `call` has it, for the cause given, and passes with the offered change. Returns the first finding.
#[track_caller]
fn assert_cause(call: &str, [code, layer, role]: [&str; 3], words: &[&str]) -> Value {
    let report = bitbeat!("check"; format!("{call} --json")).exits(1).json();
    let first = report["findings"][0].clone();
    assert_eq!([&first["code"], &first["where"], &first["role"]], [code, layer, role], "{first:#}");
    assert!(words.iter().all(|word| first["message"].as_str().unwrap().contains(word)), "{first:#}");
    let mended = bitbeat!("check"; format!("{call} --json {}", set_flags(&first["change"]["set"]))).exits(0).json();
    assert_eq!(first["change"]["before"]["agreement"], report["comparison"]["agreement"]);
    assert_eq!(first["change"]["after"]["agreement"], mended["comparison"]["agreement"]);
    first
}

fn digits(design: &str, settings: &str) -> String {
    let settings: String = settings.split_whitespace().map(|setting| format!(" --set LayerName.{setting}")).collect();
    format!("models/{design} --input {DIGITS} --expect {KERAS} --min-agreement 0.97{settings}")
}

#[test]
fn the_faults_that_users_of_hls4ml_report_are_named_first() {
    for design in ["digits.yml", "digits", "digits_fused"] {
        // An accumulator with the type of the input.
        let accumulator = digits(design, "fc3.Precision.accum=ap_fixed<12,2>");
        assert_cause(&accumulator, ["overflow", "fc3", "accumulator"], &["values wrap"]);
        // Too few integer bits.
        let result = assert_cause(
            &digits(design, "fc4.Precision.result=ap_fixed<16,3>"),
            ["overflow", "fc4", "result"],
            &["holds -4 to 4"],
        );
        assert!(result["change"]["config"]["LayerName"]["fc4"]["Precision"]["result"].is_string());
        // The top class flips.
        let coarse = digits(design, "softmax.inp_norm_t=ap_ufixed<16,14>");
        assert_cause(&coarse, ["table", "softmax", "table"], &["too coarse", "steps of 16"]);
        // Shares outside 0 to 1.
        let saturated = digits(design, "softmax.Implementation=latency") + " --nmse 0.01";
        assert_cause(&saturated, ["table", "softmax", "table"], &["saturated"]);
    }
    // A layer's own type hides the model's.
    let model = Onnx::with_weights("x:8 a:8 r:Relu b:4", Some(Random(3)));
    let hidden =
        "Model: {Precision: 'fixed<24,10>'}\nLayerName: {Dense_MatMul_0: {Precision: {result: 'fixed<16,2>'}}}";
    let [path, config, x] =
        [model.path(), model.write("c.yml", hidden), model.inputs(200, 4.0)].map(|it| it.display().to_string());
    assert_cause(
        &format!("{path} --config {config} --input {x} --nmse 1e-3"),
        ["overflow", "Dense_MatMul_0", "result"],
        &[],
    );
    // An index of 10 bits from a value of 8.
    let index =
        bitbeat!("check"; digits("digits.yml", "softmax.inp_norm_t=ap_ufixed<8,4>") + " --json").exits(2).json();
    assert!(index["findings"][0]["message"].as_str().unwrap().contains("takes a 10-bit index from ap_ufixed<8,4>"));
}

#[test]
fn a_project_alone_is_held_to_its_own_weights_as_they_were_written() {
    let call =
        |settings: &str| format!("models/digits --input {DIGITS} --min-agreement 0.97 --set LayerName.{settings}");
    assert_cause(&call("fc2.Precision.weight=ap_fixed<10,-1>"), ["overflow", "fc2", "weight"], &[]);
    assert_cause(
        &call("fc1.Precision.weight=ap_fixed<3,1>"),
        ["rounding", "fc1", "weight"],
        &["too few fraction bits"],
    );
    let sound = bitbeat!("check", "models/digits", "--input", DIGITS; "--json").exits(0).json();
    assert_eq!((&sound["comparison"]["against"], &sound["findings"]), (&json!("project"), &json!([])));
    let of_keras = bitbeat!("check"; digits("digits", "") + " --json").json();
    assert!(
        (sound["comparison"]["nmse"].as_f64().unwrap() / of_keras["comparison"]["nmse"].as_f64().unwrap() - 1.0).abs()
            < 0.01
    );
    bitbeat!("plan", "models/digits"; "--set LayerName.relu1.Precision.weight=ap_int<4>")
        .refuses(&["has no Precision.weight"]);
}

#[test]
fn each_conversion_has_its_counts_and_its_range() {
    let count = |of_type: &str| {
        let project = Project::identity(of_type, 2);
        let x = project.path("x.txt");
        std::fs::write(&x, "0.1 -0.1\n1.9 3.0\n-2.0 -2.2\n0 1").unwrap();
        let input =
            bitbeat!("check", project.path(""), "--input", x; "--json").exits(1).json()["diagnosis"]["conversions"][0]
                .clone();
        assert_eq!(
            ["role", "values", "min", "max", "low"].map(|field| input[field].clone()),
            [json!("input"), json!(8), json!(-2.2), json!(3.0), json!(-2.0)]
        );
        ["wraps", "saturations", "rounded_to_zero"].map(|field| input[field].as_u64().unwrap())
    };
    assert_eq!(count("ap_fixed<4,2>"), [2, 0, 1]);
    // 1.9 rounds up to 2, and -2.2 down to -2.25.
    assert_eq!(count("ap_fixed<4,2,AP_RND,AP_SAT>"), [0, 3, 2]);
}

#[test]
fn a_fault_in_the_last_of_many_samples_is_found() {
    let project = Project::identity("ap_fixed<8,2>", 1);
    let x = project.path("x.txt");
    std::fs::write(&x, "0.5\n".repeat(30_000) + "2.5\n").unwrap();
    let report = bitbeat!("check", project.path(""), "--input", x; "--atol 0.1 --json").exits(1).json();
    assert_eq!((&report["findings"][0]["code"], &report["diagnosis"]["samples"]), (&json!("overflow"), &json!(10_001)));
}

#[test]
fn a_folded_activation_is_no_difference_and_an_accumulator_that_is_one_is_named() {
    let fused = bitbeat!("check"; digits("digits_fused", "") + " --json").exits(0).json();
    assert!(layers(&fused, "nmse").as_array().unwrap().iter().all(|nmse| nmse.as_f64().unwrap() < 1e-3), "{fused:#}");
    for case in crate::common::cases("golden/fused") {
        let outcome = bitbeat!("check", case.join("fused"), "--input", case.join("input.npy"), "--expect", case.join("latency.npy"); "--json");
        let report = outcome.json();
        let are_equal = read_npy::<f64>(case.join("latency.npy")) == read_npy(case.join("expected.npy"));
        assert_eq!([outcome.status == 0, found(&report, "accumulator").is_empty()], [are_equal; 2], "{case:?}");
        assert!(are_equal || report["findings"][0]["code"] == "accumulator", "{case:?}");
    }
}

#[test]
fn plan_warns_of_what_needs_no_data() {
    let warned = |settings: &str| {
        column(&bitbeat!("plan", "models/digits.yml"; format!("--json {settings}")).exits(0).json()["findings"], "code")
    };
    assert_eq!(warned(""), json!([]));
    assert_eq!(warned("--set LayerName.softmax.inp_norm_t=ufixed<36,17>"), json!(["table", "estimate"]));
    assert_eq!(warned("--set LayerName.fc2.Precision.weight=fixed<8,-1>"), json!(["overflow"]));
    assert_eq!(warned("--set LayerName.fc2.Precision.weight=fixed<3,3,RND>"), json!(["rounding"]));
}

#[test]
fn a_table_that_no_setting_widens_is_said_to_be_so() {
    let model = Onnx::with_weights("x:4 a:4 s:Softplus", Some(Random(1)));
    let report =
        bitbeat!("check", model.path(), "--input", model.inputs(200, 12.0); "--nmse 1e-3 --json").exits(1).json();
    let first = &report["findings"][0];
    assert!(
        first["code"] == "table"
            && first["change"].is_null()
            && first["message"].as_str().unwrap().contains("saturated"),
        "{first:#}"
    );
}

#[test]
fn expected_data_of_another_shape_is_refused_with_both_shapes() {
    let scratch = tempfile::tempdir().unwrap();
    for shape in [[360, 9], [100, 10], [400, 10]] {
        let path = scratch.path().join("y.npy");
        std::fs::write(
            &path,
            crate::common::npy("<f8", npyz::Order::C, &shape, &vec![0.0; (shape[0] * shape[1]) as usize]),
        )
        .unwrap();
        for verb in ["check", "sweep"] {
            bitbeat!(verb, "models/digits", "--input", DIGITS, "--expect", path)
                .refuses(&[&format!("{shape:?}"), "[360, 10]"]);
        }
    }
}

/// A network whose types lose next to nothing, as the arguments of `check`.
fn sound_design(random: &mut Random) -> (Onnx, String) {
    let mut steps = format!("x:{}", random.pick(&[4, 8, 16]));
    for layer in 0..*random.pick(&[1, 2, 3]) {
        let activation = random.pick(&["Relu", "Relu", "Tanh", "Sigmoid", "Softsign", "Selu"]);
        steps += &format!(" d{layer}:{} b{layer}:Add a{layer}:{activation}", random.pick(&[6, 12, 24]));
    }
    steps += *random.pick(&[" out:5 bias:Add", " out:5 bias:Add s:Softmax"]);
    let model = Onnx::with_weights(&steps, Some(Random(random.0)));
    let softmax = "{inp_norm_t: 'ufixed<10,4,RND,SAT>', exp_table_t: 'ufixed<18,1>', inv_inp_t: 'ufixed<10,3>', inv_table_t: 'ufixed<18,1,RND,SAT>'}";
    let of_type =
        if steps.ends_with("Softmax") { format!("\nLayerType: {{Softmax: {softmax}}}") } else { String::new() };
    let strategy = random.pick(&["Latency", "Resource", "Fused"]);
    let config = model
        .write("c.yml", format!("Model: {{Precision: 'fixed<22,7>', ReuseFactor: 2, Strategy: {strategy}}}{of_type}"));
    let call = format!(
        "{} --config {} --input {} --nmse 2e-3 --json",
        model.path().display(),
        config.display(),
        model.inputs(200, 2.0).display()
    );
    (model, call)
}

/// A setting that takes integer bits or fraction bits from a conversion, or entries from its table.
fn planted(conversion: &Value, random: &mut Random) -> String {
    let [layer, role] = ["layer", "role"].map(|field| conversion[field].as_str().unwrap());
    let size =
        conversion["max"].as_f64().unwrap().max(-conversion["min"].as_f64().unwrap()).max(1e-3).log2().ceil() as i32;
    let modes = random.pick(&["", ",RND,SAT", ",RND,WRAP"]);
    let of_type = random
        .pick(&[
            format!("fixed<14,{}{modes}>", size - 1),
            format!("fixed<14,{}{modes}>", size - 2),
            format!("fixed<3,{}{modes}>", size + 1),
        ])
        .clone();
    let setting = match role {
        "table" if layer.starts_with("Softmax") => {
            random.pick(&["inp_norm_t=ufixed<20,12>", "inv_inp_t=ufixed<10,1>", "exp_table_t=ufixed<3,1>"]).to_string()
        }
        "table" => random.pick(&["TableSize=8", "table_t=fixed<4,3>"]).to_string(),
        "accumulator" => format!("Precision.accum={of_type}"),
        "input" => format!("Precision.result={of_type}"),
        _ => format!("Precision.{role}={of_type}"),
    };
    format!("--set LayerName.{layer}.{setting}")
}

#[test]
fn one_harmful_type_among_sound_ones_is_named_first_and_its_cure_works() {
    let mut random = Random(crate::common::setting("BITBEAT_SEED", "1").parse().unwrap());
    let mut missed = Vec::new();
    for _ in 0..100 {
        let (_model, call) = sound_design(&mut random);
        let sound = bitbeat!("check"; &call).exits(0).json();
        assert!(["overflow", "table", "rounding"].iter().all(|code| found(&sound, code).is_empty()), "{sound:#}");
        // A type is harmful if the check then fails.
        let (conversion, call, report) = loop {
            let conversion = random.pick(sound["diagnosis"]["conversions"].as_array().unwrap());
            let call = format!("{call} {}", planted(conversion, &mut random));
            let outcome = bitbeat!("check"; &call);
            if outcome.status == 1 {
                break (conversion, call, outcome.json());
            }
        };
        let first = &report["findings"][0];
        let is_named = [&first["where"], &first["role"]] == [&conversion["layer"], &conversion["role"]];
        if !is_named
            || first["change"].is_null()
            || bitbeat!("check"; call.clone() + &set_flags(&first["change"]["set"])).status != 0
        {
            missed.push(format!("{call}: {} {}", first["where"], first["message"]));
        }
    }
    println!("{} of 100 were named first and cured\n{}", 100 - missed.len(), missed.join("\n"));
    assert!(missed.len() <= 5);
}

/// What hls4ml gives under `configuration` is what bitbeat gives, and agrees with Keras.
fn assert_hls4ml_agrees(configuration: &Path, folder: &Path, least: f64) {
    python("golden/judge.py", &["predict".as_ref(), configuration.as_ref(), folder.as_ref()]);
    let check = |expected: &str, flags: &str| {
        bitbeat!("check", folder.join("model.keras"), "--config", configuration, "--input", folder.join("input.npy"), "--expect", folder.join(expected); flags).exits(0)
    };
    check("hls4ml.npy", "--no-diagnosis");
    check("keras.npy", &format!("--no-diagnosis --min-agreement {least}"));
}

#[test]
#[ignore = "needs hls4ml, and its example models in BITBEAT_PUBLIC_MODELS; scripts/test sees to both"]
fn the_jet_tagger_under_the_default_configuration_is_mended_and_narrowed_in_hls4ml_itself() {
    let scratch = tempfile::tempdir().unwrap();
    let root = PathBuf::from(std::env::var("BITBEAT_PUBLIC_MODELS").unwrap());
    let [folder, saved] = [scratch.path().to_owned(), scratch.path().join("saved.yml")];
    python("golden/judge.py", &["start".as_ref(), root.join("keras/KERAS_3layer.json").as_ref(), folder.as_ref()]);
    let design = format!("{0}/model.keras --config {0}/default.yml", folder.display());
    assert_eq!(found(&bitbeat!("plan"; format!("{design} --json")).json(), "table"), ["output_softmax_softmax"]);
    let call = format!("{design} --input {0}/input.npy --expect {0}/keras.npy --min-agreement 0.98", folder.display());
    let change =
        assert_cause(&call, ["table", "output_softmax_softmax", "table"], &["too coarse", "steps of 128"])["change"]
            .take();
    assert!(change["before"]["agreement"].as_f64() < Some(0.01) && change["after"]["agreement"].as_f64() > Some(0.98));

    bitbeat!("sweep", "--save", saved; format!("{design} {} --max-interval 1", set_flags(&change["set"]))).exits(0);
    assert_hls4ml_agrees(&saved, &folder, 0.98);
    bitbeat!("sweep", "--save", saved; format!("{call} --max-interval 8 --max-latency 60")).exits(0);
    assert_hls4ml_agrees(&saved, &folder, 0.98);
}

#[test]
fn an_outlier_does_not_stop_a_diagnosis_and_an_inherited_type_is_not_blamed_first() {
    let case = "golden/projects/case_00";
    let report = bitbeat!("check", case; format!("--json --input {case}/input.npy")).exits(1).json();
    assert!(found(&report, "no_diagnosis").is_empty() && !found(&report, "overflow").is_empty());

    let case = std::path::Path::new("golden/models/keras3_07");
    let [model, config] = ["model", "config"].map(|start| crate::common::file_of(case, start));
    let width = bitbeat!("plan", model, "--config", config, "--json").json()["inputs"][0]["values"].as_u64().unwrap();
    let mut random = Random(1);
    let project = Project::identity("ap_int<8>", 1);
    let values: Vec<_> = (0..120 * width).map(|_| random.real()).collect();
    let input = project.write("x.npy", crate::common::npy("<f8", npyz::Order::C, &[120, width], &values));
    let flags = "--json --nmse 0.01 --set LayerName.depthwise2.Precision.result=ap_fixed<14,-2>";
    let report = bitbeat!("check", model, "--config", config, "--input", input; flags).exits(1).json();
    assert_eq!(report["findings"][0]["where"], "depthwise2");
}
