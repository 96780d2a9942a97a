//! GGML itself judges the values, in `golden/ggml`. These tests cover what it cannot.

use serde_json::{Value, json};

use crate::aie::{Run, Tensor, run};
use crate::error::Result;
use crate::num::Element;

/// Two rows of `len` values, which are all 3 in the first and all -4 in the second.
fn normalised(len: usize, element: Element, parameters: Value) -> Result<Run> {
    let values = [3.0f32, -4.0].into_iter().flat_map(|value| std::iter::repeat_n(value, len));
    let x = Tensor::new("x", element, &[len, 2], values.flat_map(f32::to_le_bytes).collect())?;
    let mut node = json!({"name": "y", "op": "RMS_NORM", "src": ["x"]});
    node.as_object_mut().unwrap().extend(parameters.as_object().unwrap().clone());
    run(&json!({"device": "npu2", "nodes": [node], "outputs": ["y"]}).to_string(), &[x], &[])
}

#[test]
fn rows_of_any_length_get_their_own_scale() {
    for len in [1, 7, 3936, 3937, 40_000] {
        let values = normalised(len, Element::F32, json!({"eps": 0})).unwrap().outputs[0].values();
        assert!(values == [vec![1.0; len], vec![-1.0; len]].concat(), "rows of {len}");
    }
}

#[test]
fn eps_is_added_under_the_root() {
    let values = normalised(1, Element::F32, json!({"eps": 48})).unwrap().outputs[0].values();
    assert_eq!(values[1], -0.5);
}

#[test]
fn what_ggml_would_abort_on_is_refused() {
    let refusal = |element, parameters| normalised(4, element, parameters).unwrap_err().to_string();
    assert!(refusal(Element::F32, json!({})).contains("needs `eps`"));
    assert!(refusal(Element::F32, json!({"eps": -1e-5})).contains("must not be negative"));
    assert!(refusal(Element::I32, json!({"eps": 0})).contains("needs floats"));
}
