//! What an operator works with as it turns a node into passes.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::hsa::Hsa;
use crate::aie::lower::{Limits, Pass};
use crate::aie::view::{Arena, View};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;
use crate::num::modes::F16Mode;
use crate::num::tensor::four_dimensions;

pub(crate) struct NodeBuilder<'a> {
    /// GGML's name for the operator.
    pub op: &'a str,
    pub sources: Vec<View>,
    /// Where the result must go, if a host has decided that.
    pub target: Option<View>,
    pub passes: Vec<Pass>,
    /// The sources that are read from a copy, because the result overlaps them.
    pub staged: Vec<usize>,
    /// The whole numbers for integer sources that an f32 does not hold, each with what it becomes.
    pub rounded: Vec<(String, f32)>,
    pub source_names: &'a [String],
    pub parameters: Map<String, Value>,
    pub arena: &'a mut Arena,
    pub f16: F16Mode,
    /// Whether products of bf16 go through BFP16.
    pub bfp16: bool,
    pub limits: Limits,
    pub hsa: Hsa,
    /// Set where GGML would write over the first source, and this node cannot.
    pub spares_its_source: bool,
}

/// A parameter as an f32. JSON has no infinity, so that comes as text, or as a number that is too large.
fn real(parameter: &Value) -> Option<f32> {
    parameter.as_f64().map(|real| real as f32).or_else(|| parameter.as_str()?.parse().ok())
}

impl NodeBuilder<'_> {
    /// A parameter that may be left out. `kind` says what it must be.
    pub fn optional<T: DeserializeOwned>(&mut self, key: &str, kind: &str) -> Result<Option<T>> {
        let parse = |value: Value| {
            T::deserialize(&value).map_err(|_| Error::new(format_args!("`{key}` must be {kind}, not {value}")))
        };
        self.parameters.remove(key).map(parse).transpose()
    }

    pub fn required<T: DeserializeOwned>(&mut self, key: &str, kind: &str) -> Result<T> {
        self.optional(key, kind)?.ok_or_else(|| Error::new(format_args!("{} needs `{key}`, {kind}", self.op)))
    }

    /// A whole number from 0 up, which is required if it has no `default`.
    pub fn count(&mut self, key: &str, default: Option<usize>) -> Result<usize> {
        const KIND: &str = "a whole number from 0 up";
        let count: u32 = match default {
            Some(default) => self.optional(key, KIND)?.unwrap_or(default as u32),
            None => self.required(key, KIND)?,
        };
        Ok(count as usize)
    }

    /// The same from 1 up.
    pub fn positive(&mut self, key: &str, default: Option<usize>) -> Result<usize> {
        match self.count(key, default)? {
            0 => Err(Error::new(format_args!("`{key}` must be at least 1"))),
            count => Ok(count),
        }
    }

    /// It is false unless it is given.
    pub fn flag(&mut self, key: &str) -> Result<bool> {
        Ok(self.optional(key, "true or false")?.unwrap_or(false))
    }

    /// One of a few words. The first is the default.
    pub fn choice<C: Choice>(&mut self, key: &str) -> Result<C> {
        self.optional::<String>(key, "a word")?.map_or(Ok(C::ALL[0].1), |word| C::parse(&word))
    }

    /// A number, which is required if it has no `default`.
    pub fn number(&mut self, key: &str, default: Option<f32>) -> Result<f32> {
        let whole =
            if self.sources[0].element.is_integer() { self.parameters.get(key).and_then(Value::as_i64) } else { None };
        let number: f32 = match default {
            Some(default) => self.optional(key, "a number")?.unwrap_or(default),
            None => self.required(key, "a number")?,
        };
        if whole.is_some_and(|whole| number as i128 != i128::from(whole)) {
            self.rounded.push((key.into(), number));
        }
        if !number.is_finite() {
            return Err(Error::new(format_args!("`{key}` is too large for an f32")));
        }
        Ok(number)
    }

    /// A required number that may be infinite.
    pub fn bound(&mut self, key: &str) -> Result<f32> {
        match self.parameters.get(key).and_then(real).filter(|bound| bound.is_infinite()) {
            Some(infinite) => {
                self.parameters.remove(key);
                Ok(infinite)
            }
            None => self.number(key, None),
        }
    }

    /// The shape that `ne` gives.
    pub fn shape(&mut self) -> Result<Option<[usize; 4]>> {
        let sizes: Option<Vec<usize>> = self.optional("ne", "a list of up to four sizes")?;
        sizes.map(|sizes| four_dimensions(&sizes)).transpose()
    }

    /// The type that `type` gives.
    pub fn element(&mut self) -> Result<Option<Element>> {
        self.optional::<String>("type", "the name of a type")?.map(|name| Element::parse(&name)).transpose()
    }

    pub fn temporary(&mut self, element: Element, ne: [usize; 4]) -> Result<View> {
        self.arena.allocate(element, ne)
    }

    /// A new tensor for the result, of the node's `type` or else of `element`.
    pub fn new_result(&mut self, element: Element, ne: [usize; 4]) -> Result<View> {
        let element = self.element()?.unwrap_or(element);
        self.placed(element, ne)
    }

    /// The host's target, unless that is not fit for the result or a source is still to be read from it.
    pub fn placed(&mut self, element: Element, ne: [usize; 4]) -> Result<View> {
        let is_free = |target: &View| !self.sources.iter().any(|source| source.may_overlap(target));
        match &self.target {
            Some(target)
                if (target.element, target.ne) == (element, ne) && target.is_contiguous() && is_free(target) =>
            {
                Ok(target.clone())
            }
            _ => self.temporary(element, ne),
        }
    }

    /// The same, or under `inplace` the source that it names.
    pub fn result(&mut self, element: Element, ne: [usize; 4]) -> Result<View> {
        let source = match self.parameters.remove("inplace") {
            // GGML's allocator often puts a result in the place of a source, and does not say so.
            None | Some(Value::Bool(false)) => {
                let is_target =
                    |source: &View| self.target.as_ref().is_some_and(|target| target.has_the_layout_of(source));
                match self.sources.iter().position(is_target) {
                    Some(source) => source,
                    None => return self.new_result(element, ne),
                }
            }
            Some(Value::Bool(true)) => 0,
            Some(other) => (self.source_names.iter().position(|name| other == **name)).ok_or_else(|| {
                Error::new(format_args!("`inplace` must be true, false or the name of a source, not {other}"))
            })?,
        };
        let target = self.sources[source].clone();
        if target.ne != ne || self.element()?.is_some_and(|element| element != target.element) {
            return Err(Error::new(format_args!(
                "the result does not have the shape and type of `{}` ({target}), so it cannot replace it",
                self.source_names[source]
            )));
        }
        self.write_to(&target, self.sources.len())?;
        Ok(target)
    }

    /// Makes it safe to write `target` in any order while reading the first `readers` sources.
    /// One that overlaps it, other than element for element, is first copied.
    pub fn write_to(&mut self, target: &View, readers: usize) -> Result<()> {
        if !target.is_nested() {
            return Err(Error::new(format_args!(
                "writing to a view whose elements overlap or interleave (strides {:?}) is not supported: the result could \
                 depend on the order of the tiles",
                target.nb
            )));
        }
        for index in 0..readers {
            let source = self.sources[index].clone();
            if source.may_overlap(target) && !source.has_the_layout_of(target) {
                self.sources[index] = self.temporary(source.element, source.ne)?;
                self.copy(&source, &self.sources[index].clone())?;
                self.staged.push(index);
            }
        }
        Ok(())
    }

    /// Refuses any parameter that the operator has not taken.
    pub fn refuse_other_parameters(&self) -> Result<()> {
        match self.parameters.keys().next() {
            Some(key) => Err(Error::new(format_args!("{} has no parameter `{key}`", self.op))),
            None => Ok(()),
        }
    }

    /// Brings the `result` that an operator has built to the host's target, and checks what is left.
    pub fn finish(&mut self, mut result: View) -> Result<View> {
        self.refuse_other_parameters()?;
        if let Some(target) = self.target.take().filter(|target| !target.has_the_layout_of(&result)) {
            if (target.element, target.ne) != (result.element, result.ne) {
                return Err(Error::new(format_args!("its result is {result}, but GGML expects {target}")));
            }
            self.write_to(&target, 0)?;
            self.copy(&result, &target)?;
            result = target;
        }
        self.passes.retain(|pass| !pass.geometry.operands[pass.geometry.output()].is_empty());
        if self.passes.iter().flat_map(|pass| &pass.geometry.operands).any(View::is_empty) {
            return Err(Error::new(format_args!(
                "{} of no values is not supported where its result has some",
                self.op
            )));
        }
        for pass in &mut self.passes {
            pass.keeps_f16 = self.f16 == F16Mode::Exact && pass.has_f16() && pass.compute.is_arithmetic();
        }
        Ok(result)
    }

    pub fn refuse_blocks(&self, result: &View) -> Result<()> {
        if result.element.is_quantised() {
            return Err(Error::new(format_args!("a quantised result of {} is not supported; CAST it", self.op)));
        }
        Ok(())
    }

    /// Refuses sources of other types than `allowed` says.
    pub fn require(&self, wanted: &str, allowed: impl Fn(Element) -> bool) -> Result<()> {
        (0..self.sources.len()).try_for_each(|source| self.require_of(source, wanted, &allowed))
    }

    /// The same for one source.
    pub fn require_of(&self, source: usize, wanted: &str, allowed: impl Fn(Element) -> bool) -> Result<()> {
        let (name, source) = (&self.source_names[source], &self.sources[source]);
        if allowed(source.element) {
            return Ok(());
        }
        Err(Error::new(format_args!("{} needs {wanted}, but `{name}` is {source}", self.op)))
    }

    pub fn require_indices(&self, source: usize) -> Result<()> {
        self.require_of(source, "indices of i32 or i64", |element| matches!(element, Element::I32 | Element::I64))
    }

    /// The error for sources whose shapes break `rule`.
    pub fn misfit(&self, rule: &str) -> Error {
        let sources: Vec<_> =
            self.source_names.iter().zip(&self.sources).map(|(name, source)| format!("`{name}` is {source}")).collect();
        Error::new(format_args!("the shapes do not fit: {}, and {rule}", sources.join(", ")))
    }
}
