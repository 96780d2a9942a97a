//! Tensors that are known before a run, and the operators that exporters apply to them.

use std::path::{Component, Path, PathBuf};

use super::proto;
use crate::error::{Error, Result};
use crate::hls::kernel::by_output;
use crate::hls::layer::MAX_LEN;
use crate::hls::model::Array;
use crate::hls::model::shapes::{product, repeats_in, reshaped};
use crate::io::{Limit, read_bytes};
use crate::num::Float;

#[derive(Clone)]
pub(crate) struct Constant {
    pub shape: Vec<usize>,
    pub array: Array,
}

fn external_field<'a>(tensor: &'a proto::Tensor, key: &str) -> Option<&'a str> {
    tensor.external.iter().find(|pair| pair.key == key).map(|pair| pair.value.as_str())
}

/// The file beside the model in which a tensor is kept.
pub(super) fn data_file(tensor: &proto::Tensor, model: &Path) -> Result<PathBuf> {
    let location = Path::new(external_field(tensor, "location").unwrap_or_default());
    if !location.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        return Err(Error::new(format_args!("its data are in {}, outside the model's folder", location.display())));
    }
    Ok(model.with_file_name(location))
}

/// The bytes of such a tensor.
fn external(tensor: &proto::Tensor, model: &Path) -> Result<Vec<u8>> {
    let field = |key| external_field(tensor, key);
    let path = data_file(tensor, model)?;
    let bytes = read_bytes(&path, Limit::MODEL)?;
    let rest = field("offset").unwrap_or("0").parse().ok().and_then(|offset: usize| bytes.get(offset..));
    let data = rest.and_then(|rest| field("length").map_or(Some(rest), |length| rest.get(..length.parse().ok()?)));
    data.map(<[u8]>::to_vec).ok_or_else(|| Error::new(format_args!("{} is too short for its data", path.display())))
}

fn decoded<const N: usize>(raw: &[u8], decode: fn([u8; N]) -> f64, listed: impl Iterator<Item = f64>) -> Vec<f64> {
    raw.as_chunks().0.iter().copied().map(decode).chain(listed).collect()
}

impl Constant {
    /// Its values for each element of a sample.
    pub fn broadcast(&self, shape: &[usize]) -> Result<Array> {
        if self.array.len() == 0 || !repeats_in(&self.shape, shape) {
            let cause = format_args!("a constant of the shape {:?} does not fit samples of {shape:?}", self.shape);
            return Err(Error::new(cause));
        }
        Ok(Array { values: (0..product(shape)).map(|index| self.array.at(index)).collect(), ..self.array })
    }

    pub fn read(tensor: &proto::Tensor, model: &Path) -> Result<Self> {
        let raw = if tensor.external.is_empty() { &tensor.raw } else { &external(tensor, model)? };
        let values = match tensor.data_type {
            1 => {
                decoded(raw, |bytes| f32::from_le_bytes(bytes).into(), tensor.floats.iter().map(|&value| value.into()))
            }
            6 => decoded(raw, |bytes| i32::from_le_bytes(bytes).into(), tensor.ints.iter().map(|&value| value.into())),
            7 => decoded(raw, |bytes| i64::from_le_bytes(bytes) as f64, tensor.longs.iter().map(|&value| value as f64)),
            9 => decoded(raw, |[byte]| byte.into(), tensor.ints.iter().map(|&value| value.into())),
            11 => decoded(raw, f64::from_le_bytes, tensor.doubles.iter().copied()),
            other => {
                return Err(Error::new(format_args!(
                    "its data type, number {other}, is not supported; export the model in float32"
                )));
            }
        };
        let shape: Vec<_> = tensor.shape.iter().map(|&len| usize::try_from(len).unwrap_or(usize::MAX)).collect();
        if product(&shape) != values.len() || values.iter().any(|value| !value.is_finite()) {
            return Err(Error::new(format_args!(
                "its {} values do not make the shape {:?}, or are not all finite",
                values.len(),
                tensor.shape
            )));
        }
        let float = if tensor.data_type == 1 { Float::Single } else { Float::Double };
        Ok(Self { shape, array: Array { values, float } })
    }

    pub fn vector(values: Vec<f64>) -> Self {
        Self { shape: vec![values.len()], array: Array { values, float: Float::Double } }
    }

    pub fn integers(&self) -> Vec<i64> {
        self.array.values.iter().map(|&value| value as i64).collect()
    }

    pub fn transposed(&self) -> Result<Self> {
        let [rows, columns] = self.shape[..] else {
            return Err(Error::new("only a constant matrix can be transposed"));
        };
        let values = by_output(&self.array.values, columns);
        Ok(Self { shape: vec![columns, rows], array: Array { values, ..self.array } })
    }

    /// The result of a node whose operands are all constants.
    pub fn fold(node: &proto::Node, operands: &[&Self]) -> Result<Self> {
        let is_flat = operands.iter().all(|operand| operand.shape.len() <= 1);
        let arithmetic = |a: &Self, b: &Self, function: fn(&Array, &Array) -> Array| {
            let (whole, part) = if b.array.len() > a.array.len() { (b, a) } else { (a, b) };
            let fits = part.array.len() > 0 && repeats_in(&part.shape, &whole.shape);
            fits.then(|| Self { shape: whole.shape.clone(), array: function(&a.array, &b.array) })
        };
        let folded = match (node.op.as_str(), operands) {
            ("Identity", &[only]) => Some(only.clone()),
            ("Cast", &[only]) => {
                let convert: Option<fn(f64) -> f64> = match node.integer("to") {
                    Some(1) => Some(|value| (value as f32).into()),
                    Some(6 | 7) => Some(f64::trunc),
                    Some(11) => Some(|value| value),
                    _ => None,
                };
                let values = convert.map(|convert| only.array.values.iter().copied().map(convert).collect());
                values.map(|values| Self { shape: only.shape.clone(), array: Array { values, ..only.array } })
            }
            ("Transpose", [only]) if node.attribute("perm").is_none_or(|order| order.integers == [1, 0]) => {
                Some(only.transposed()?)
            }
            ("Unsqueeze" | "Squeeze", [first, ..]) if first.array.len() == 1 => {
                Some(Self { shape: vec![1], ..(*first).clone() })
            }
            ("Reshape", [first, target]) => {
                Some(Self { shape: reshaped(&target.integers(), first.array.len())?, ..(*first).clone() })
            }
            ("Concat", _)
                if is_flat && operands.iter().map(|operand| operand.array.len()).sum::<usize>() <= MAX_LEN =>
            {
                Some(Self::vector(operands.iter().flat_map(|operand| operand.array.values.clone()).collect()))
            }
            ("Gather", [from, indices]) if is_flat => {
                let pick = |index: i64| from.array.values.get(usize::try_from(index).ok()?).copied();
                indices.integers().into_iter().map(pick).collect::<Option<_>>().map(Self::vector)
            }
            ("Add", [a, b]) => arithmetic(a, b, Array::plus),
            ("Sub", [a, b]) => arithmetic(a, b, Array::minus),
            ("Mul", [a, b]) => arithmetic(a, b, Array::times),
            _ => None,
        };
        folded.ok_or_else(|| Error::new(format_args!("the operator `{}` is not supported on these constants", node.op)))
    }
}

#[test]
fn a_cast_converts_a_constant_or_is_refused() {
    let cast = |to| {
        let attribute = proto::Attribute { name: "to".into(), integer: to, ..Default::default() };
        let node = proto::Node { op: "Cast".into(), attributes: vec![attribute], ..Default::default() };
        Constant::fold(&node, &[&Constant::vector(vec![-1.7, 0.1])]).ok().map(|cast| cast.array.values)
    };
    assert_eq!(cast(7), Some(vec![-1.0, 0.0]));
    assert_eq!(cast(1), Some(vec![(-1.7f32).into(), 0.1f32.into()]));
    assert_eq!(cast(10), None);
}

#[test]
fn an_empty_constant_fits_no_shape() {
    assert!(Constant::vector(vec![1.0]).broadcast(&[3]).is_ok());
    assert!(Constant::vector(Vec::new()).broadcast(&[0]).is_err());
}
