//! The arrays that Keras saved for each layer.

use std::collections::HashMap;

use crate::error::{Error, Result};
use crate::hls::model::{Array, Parameter};
use crate::io::hdf5::Hdf5;

/// The weights of the layers of one model.
pub(super) struct WeightsFile<'a> {
    file: &'a Hdf5,
    layout: Layout,
}

enum Layout {
    /// A group for each layer under `root`, by the layer's name, which lists its arrays.
    ByName { root: &'static str },
    /// The same for a model inside another. Its one group lists the arrays of all its layers.
    Listed(Vec<Stored>),
    /// Keras 3 names a layer's group by its class and by how many of that class came before.
    ByClass { root: Group, counts: HashMap<String, usize> },
}

/// A group of a file that is laid out by class.
#[derive(Clone)]
struct Group {
    path: String,
    /// On Windows, Keras joined all parts of a path but `vars` with a backslash.
    separator: char,
}

impl Group {
    fn child(&self, name: &str) -> Self {
        Self { path: format!("{}{}{name}", self.path, self.separator), ..*self }
    }
}

#[derive(Clone)]
struct Stored {
    /// What Keras calls it, as in `dense/kernel:0`. It is empty if the file does not tell.
    name: String,
    path: String,
}

impl Stored {
    fn role(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or("").split(':').next().unwrap_or("")
    }
}

/// The arrays of one layer that are not yet taken.
#[derive(Clone)]
pub(crate) struct Weights<'a> {
    file: &'a Hdf5,
    /// `None` in a file that is laid out by name.
    group: Option<Group>,
    left: Vec<Stored>,
    /// Those of a pruning wrapper, in the order of the arrays that they are for.
    masks: Vec<Stored>,
}

/// What Keras 2 and Keras 3 call the group of a model's layers.
const LAYER_GROUPS: [&str; 2] = ["layers", "_layer_checkpoint_dependencies"];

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
        let by_class = |path: &str, separator| Layout::ByClass {
            root: Group { path: path.into(), separator },
            counts: HashMap::new(),
        };
        let mut layout = by_class(LAYER_GROUPS[0], '\\');
        if file.strings("", "layer_names")?.is_some() {
            layout = Layout::ByName { root: "" };
        } else if file.has_group("model_weights")? {
            layout = Layout::ByName { root: "model_weights" };
        } else if let Some(root) = LAYER_GROUPS.into_iter().find(|root| file.has_group(root) == Ok(true)) {
            layout = by_class(root, '/');
        }
        Ok(Self { file, layout })
    }

    /// To be called once for each layer, in their order. `is_model` if it has layers of its own.
    pub fn of(&mut self, name: &str, class: &str, is_model: bool) -> Result<Weights<'a>> {
        let left = match &mut self.layout {
            Layout::ByName { root } => {
                let group = format!("{root}/{name}");
                let names = self.file.strings(&group, "weight_names")?.unwrap_or_default();
                names.into_iter().map(|name| Stored { path: format!("{group}/{name}"), name }).collect()
            }
            Layout::Listed(all) => {
                let is_its_own =
                    |stored: &&Stored| is_model || stored.name.rsplit('/').skip(1).any(|part| part == name);
                all.iter().filter(is_its_own).cloned().collect()
            }
            Layout::ByClass { root, counts } => {
                let count = counts.entry(group_name(class)).and_modify(|count| *count += 1).or_default();
                let numbered = if *count == 0 { group_name(class) } else { format!("{}_{count}", group_name(class)) };
                return Weights::in_group(self.file, root.child(&numbered));
            }
        };
        Ok(Weights { file: self.file, group: None, left, masks: Vec::new() })
    }
}

impl<'a> Weights<'a> {
    fn in_group(file: &'a Hdf5, group: Group) -> Result<Self> {
        let variables = format!("{}/vars", group.path);
        let stored = |position| Stored { name: String::new(), path: format!("{variables}/{position}") };
        let left = (0..file.array_names(&variables)?.len()).map(stored).collect();
        Ok(Self { file, group: Some(group), left, masks: Vec::new() })
    }

    /// Those of a layer that is a model.
    pub(super) fn of_layers(self) -> WeightsFile<'a> {
        let layout = match self.group {
            None => Layout::Listed(self.left),
            Some(group) => {
                let [usual, older] = LAYER_GROUPS.map(|name| group.child(name));
                let root = if self.file.has_group(&older.path) == Ok(true) { older } else { usual };
                Layout::ByClass { root, counts: HashMap::new() }
            }
        };
        WeightsFile { file: self.file, layout }
    }

    /// Takes those of the layer that it holds as `attribute`. Where arrays have names, a part of theirs starts with
    /// `prefix`.
    pub fn of_inner_layer(&mut self, attribute: &str, prefix: &str) -> Result<Self> {
        let masks = std::mem::take(&mut self.masks);
        if let Some(group) = &self.group {
            return Ok(Self { masks, ..Self::in_group(self.file, group.child(attribute))? });
        }
        let is_inner = |stored: &mut Stored| stored.name.split('/').rev().take(3).any(|part| part.starts_with(prefix));
        Ok(Self { file: self.file, group: None, left: self.left.extract_if(.., is_inner).collect(), masks })
    }

    /// Puts those of the layer that it holds as `attribute` after its own.
    pub fn append_inner_layer(&mut self, attribute: &str) -> Result<()> {
        if let Some(group) = &self.group {
            self.left.extend(Self::in_group(self.file, group.child(attribute))?.left);
            // Such a layer counts the steps of training among its own weights.
            self.left.retain(|stored| self.file.holds_floats(&stored.path));
        }
        Ok(())
    }

    /// Those of the layer inside a pruning wrapper, with its masks.
    pub(super) fn without_pruning(mut self) -> Result<Self> {
        let is_state = |stored: &mut Stored| {
            self.group.is_some() || ["mask", "threshold", "pruning_step"].contains(&stored.role())
        };
        let state: Vec<_> = self.left.extract_if(.., is_state).collect();
        // The thresholds and the step are single numbers.
        let is_mask = |stored: &Stored| self.file.array(&stored.path).is_ok_and(|array| !array.shape.is_empty());
        self.masks = state.into_iter().filter(is_mask).collect();
        self.of_inner_layer("layer", "")
    }

    /// The array of that role, or else the next.
    pub fn take(&mut self, role: &str, shape: &[usize]) -> Result<Parameter> {
        let failed = |cause: std::fmt::Arguments| Error::in_file(self.file.path(), cause);
        if self.left.is_empty() {
            return Err(failed(format_args!("the weights do not fit the architecture: there is no {role}")));
        }
        let position = self.left.iter().position(|stored| stored.role() == role).unwrap_or(0);
        let mut stored = self.file.array(&self.left[position].path)?;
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
        if let Some(mask) = self.masks.first().map(|mask| self.file.array(&mask.path)).transpose()?
            && mask.shape == shape
        {
            stored.values.iter_mut().zip(mask.values).for_each(|(value, kept)| *value *= kept);
            self.masks.remove(0);
        }
        let columns = if shape.len() > 1 { shape.last().copied() } else { None };
        Ok(Parameter { array: Array { values: stored.values, float: stored.float }, columns, quantizer: None })
    }

    /// Refuses arrays that the layer has no use for, but for QKeras' state of training.
    pub fn finish(&self) -> Result<()> {
        match self
            .left
            .iter()
            .chain(&self.masks)
            .find(|stored| !stored.role().contains("qnoise_factor") && stored.role() != "iteration")
        {
            Some(Stored { path, .. }) => Err(Error::in_file(
                self.file.path(),
                format_args!("the weights do not fit the architecture: `{path}` is left over"),
            )),
            None => Ok(()),
        }
    }
}
