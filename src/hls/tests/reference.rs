//! The floating-point reference against Keras, QKeras and ONNX Runtime.

use std::fs::{File, read_dir};
use std::path::Path;

use crate::hls::load::Location;
use crate::hls::model::Reference;
use crate::hls::read::files::open;

fn rows(path: &Path) -> Vec<Vec<f64>> {
    let file = npyz::NpyFile::new(File::open(path).unwrap()).unwrap();
    let width = file.shape()[1] as usize;
    file.into_vec::<f32>().unwrap().chunks(width).map(|row| row.iter().map(|&value| value.into()).collect()).collect()
}

#[test]
fn the_reference_equals_the_models_own_framework() {
    let entries = |folder: &Path| read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>();
    let cases: Vec<_> = entries(Path::new("golden/models")).into_iter().filter(|case| case.is_dir()).collect();
    assert!(cases.len() >= 48);
    for case in cases {
        let file = |stem: &str| entries(&case).into_iter().find(|path| path.file_stem().unwrap() == stem).unwrap();
        let model =
            open(Location { configuration: Some(&file("config")), ..Location::of(&file("model")) }).unwrap().model;
        let reference = Reference::new(&model).unwrap();
        for (input, expected) in rows(&case.join("input.npy")).into_iter().zip(rows(&case.join("float.npy"))) {
            let mut rest = &input[..];
            let inputs: Vec<_> =
                model.inputs.iter().map(|&node| rest.split_off(..model.nodes[node].len()).unwrap().to_vec()).collect();
            let actual = reference.predict(&inputs).unwrap().concat();
            // The frameworks compute in float32, whose error grows with the values that are summed.
            let scale = input.iter().chain(&expected).fold(1.0, |most: f64, value| most.max(value.abs()));
            assert_eq!(actual.len(), expected.len());
            assert!(
                actual.iter().zip(&expected).all(|(a, b)| (a - b).abs() <= 1e-5 * scale),
                "{case:?}: {actual:?} for {expected:?}"
            );
        }
    }
}
