//! The arrays that Keras saved for each layer.

use std::collections::HashMap;

use crate::error::{Error, Result};
use crate::hls::model::{Array, Parameter};
use crate::io::hdf5::Hdf5;

pub(super) struct WeightsFile<'a> {
    file: &'a Hdf5,
    /// The group of the layers.
    root: &'static str,
    /// Keras 3 names a layer's group by its class and by how many of that class came before.
    classes: Option<HashMap<String, usize>>,
}

/// The arrays of one layer that are not yet taken.
pub(crate) struct Weights<'a> {
    file: &'a Hdf5,
    /// The role of each, if the file tells it, and its path.
    left: Vec<(String, String)>,
}

/// `QConv2D` as `q_conv2d`.
fn group_name(class: &str) -> String {
    let letters: Vec<_> = class.chars().collect();
    let starts_a_word = |at: usize| {
        at > 0
            && letters[at].is_uppercase()
            && (letters[at - 1].is_lowercase() || letters.get(at + 1).is_some_and(|next| next.is_lowercase()))
    };
    (0..letters.len())
        .flat_map(|at| starts_a_word(at).then_some('_').into_iter().chain(letters[at].to_lowercase()))
        .collect()
}

impl<'a> WeightsFile<'a> {
    pub fn new(file: &'a Hdf5) -> Result<Self> {
        let is_named = file.strings("", "layer_names")?.is_some();
        for root in ["model_weights", "layers", "_layer_checkpoint_dependencies"] {
            if !is_named && file.has_group(root)? {
                return Ok(Self { file, root, classes: (root != "model_weights").then(HashMap::new) });
            }
        }
        // On Windows, Keras joined the first two parts of each path with a backslash.
        Ok(Self { file, root: "", classes: (!is_named).then(HashMap::new) })
    }

    /// To be called for each layer in turn.
    pub fn of(&mut self, name: &str, class: &str, inner_layer: Option<&str>) -> Result<Weights<'a>> {
        let file = self.file;
        let Some(classes) = &mut self.classes else {
            let group = format!("{}/{name}", self.root);
            let with_role = |path: String| {
                (
                    path.rsplit('/').next().unwrap_or("").split(':').next().unwrap_or("").to_owned(),
                    format!("{group}/{path}"),
                )
            };
            return Ok(Weights {
                file,
                left: file.strings(&group, "weight_names")?.into_iter().flatten().map(with_role).collect(),
            });
        };
        let count = classes.entry(group_name(class)).and_modify(|count| *count += 1).or_default();
        let numbered = if *count == 0 { group_name(class) } else { format!("{}_{count}", group_name(class)) };
        let group = if self.root.is_empty() {
            format!("layers\\{numbered}/vars")
        } else {
            format!("{}/{numbered}/vars", self.root)
        };
        let inner_group = inner_layer.map(|inner| group.replace("/vars", &format!("/{inner}/vars")));
        let mut paths = Vec::new();
        for group in [group].into_iter().chain(inner_group) {
            paths.extend((0..file.array_names(&group)?.len()).map(|position| format!("{group}/{position}")));
        }
        if inner_layer.is_some() {
            // Such a layer counts the steps of training among its own weights.
            paths.retain(|path| file.holds_floats(path));
        }
        Ok(Weights { file, left: paths.into_iter().map(|path| (String::new(), path)).collect() })
    }
}

impl Weights<'_> {
    /// The array of that role, or else the next.
    pub fn take(&mut self, role: &str, shape: &[usize]) -> Result<Parameter> {
        let failed = |cause: std::fmt::Arguments| Error::in_file(self.file.path(), cause);
        if self.left.is_empty() {
            return Err(failed(format_args!("the weights do not fit the architecture: there is no {role}")));
        }
        let position = self.left.iter().position(|(stored, _)| stored == role).unwrap_or(0);
        let stored = self.file.array(&self.left[position].1)?;
        if stored.shape != shape {
            return Err(failed(format_args!(
                "the weights do not fit the architecture: {role} has the shape {:?}, and needs {shape:?}",
                stored.shape
            )));
        }
        if stored.values.iter().any(|value| !value.is_finite()) {
            return Err(failed(format_args!("{role} holds a value that is not finite")));
        }
        self.left.remove(position);
        let columns = if shape.len() > 1 { shape.last().copied() } else { None };
        Ok(Parameter { array: Array { values: stored.values, float: stored.float }, columns, quantizer: None })
    }

    /// Refuses arrays that the layer has no use for, but for QKeras' state of training.
    pub fn finish(&self) -> Result<()> {
        match self.left.iter().find(|(role, _)| !role.contains("qnoise_factor") && role != "iteration") {
            Some((_, path)) => Err(Error::in_file(
                self.file.path(),
                format_args!("the weights do not fit the architecture: `{path}` is left over"),
            )),
            None => Ok(()),
        }
    }
}
