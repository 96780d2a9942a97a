//! One call of the top function, and what the layers read it with.

use std::cell::RefCell;
use std::sync::Arc;

use super::config::Config;
use super::cpp::lexer::Span;
use super::cpp::scope::{Scope, Type};
use super::generated::{Definition, Generated};
use super::library::{Caller, Library};
use super::native::NativeSources;
use super::signature::Arguments;
use super::weights::{Arrays, scalar};
use crate::error::{Error, Result, suggestion};
use crate::finding::{Code, Finding};
use crate::hls::build::Build;
use crate::hls::build::settings::Backend;
use crate::hls::kernel::{Axis, Constants, Dialect, Matrix, Product, Weights, Window};
use crate::hls::layer::{IoType, Operation, Signal};
use crate::num::Format;

const PRODUCTS: [(&str, Product); 6] = [
    ("mult", Product::Mult),
    ("both_binary", Product::BothBinary),
    ("weight_binary", Product::WeightBinary),
    ("data_binary", Product::DataBinary),
    ("weight_ternary", Product::WeightTernary),
    ("weight_exponential", Product::WeightExponential),
];

/// What all layers of a project are read with.
#[derive(Clone, Copy)]
pub(crate) struct ProjectContext<'a> {
    pub scope: &'a Scope<'a>,
    pub library: &'a Library,
    pub(super) generated: &'a Generated,
    pub backend: Backend,
    pub findings: &'a RefCell<Vec<Finding>>,
    /// `None` without `--native`.
    pub(super) native: Option<NativeSources<'a>>,
}

/// A call whose inputs and output are known.
pub(crate) struct LayerCall<'a> {
    /// Without `nnet::`.
    pub function: &'a str,
    pub span: &'a Span,
    pub context: ProjectContext<'a>,
    pub config: Config<'a>,
    pub arrays: &'a Arrays<'a>,
    pub io: IoType,
    pub inputs: Vec<&'a Signal>,
    pub output: &'a Signal,
    pub arguments: &'a Arguments<'a>,
}

/// A layer of the network.
pub(crate) struct Part {
    pub operation: Arc<dyn Operation>,
    pub dialect: Dialect,
    pub output: Signal,
    pub build: Build,
}

/// Where a window has its size from.
#[derive(Clone, Copy)]
pub(crate) enum WindowSize {
    OnePixel,
    WholeImage,
    /// The members that start with this word, such as `filt_width`.
    Members(&'static str),
}

impl LayerCall<'_> {
    pub fn input(&self) -> &Signal {
        self.inputs[0]
    }

    pub fn caller(&self) -> Caller<'_> {
        Caller { span: self.span, io: self.io }
    }

    /// The quirks of the called function alone, which tell how it chooses its kernel.
    pub fn entry_quirks(&self) -> Result<Dialect> {
        self.context.library.quirks(self.function, self.caller())
    }

    /// The quirks of all that the layer's values pass through. `named` are the classes that its configuration names,
    /// and `untaken` the branches that its settings rule out.
    pub fn dialect(&self, named: &[&str], untaken: &[&str]) -> Result<Dialect> {
        let library = self.context.library;
        let dialect = library.dialect(&[&[self.function], named].concat(), untaken, self.caller())?;
        self.config.of.members.defaults.iter().try_for_each(|base| library.quirks(base, self.caller()).map(drop))?;
        Ok(dialect)
    }

    /// A layer that has no strategy, and writes the call's output.
    pub fn part(&self, operation: impl Operation, dialect: Dialect) -> Result<Part> {
        let build = Build::Latency { reuse: self.config.reuse()? };
        Ok(Part { operation: Arc::new(operation), dialect, output: self.output.clone(), build })
    }

    /// The same for a call that is all one such layer, and has no branches that its settings rule out.
    pub fn only_part(&self, operation: impl Operation) -> Result<Vec<Part>> {
        Ok(vec![self.part(operation, self.dialect(&[], &[])?)?])
    }

    /// Holds two members of the configuration to the lengths of the input and of the output.
    pub fn require_lens(&self, of_input: &str, of_output: &str) -> Result<()> {
        self.config.require(of_input, self.input().len, &self.input().name)?;
        self.config.require(of_output, self.output.len, &self.output.name)
    }

    /// Holds the lengths that the configuration makes to those of the input and of the output.
    pub fn require_sizes(&self, input_len: usize, output_len: usize) -> Result<()> {
        for (len, signal) in [(input_len, self.input()), (output_len, self.output)] {
            if len != signal.len {
                let cause = format_args!("its sizes make {len} values, but `{}` holds {}", signal.name, signal.len);
                return Err(self.config.error(cause));
            }
        }
        Ok(())
    }

    /// Holds the words of its streams to these lengths, as hls4ml's own are. Arrays have no words.
    pub fn require_words(&self, of_inputs: &[usize], of_output: usize) -> Result<()> {
        let mut wanted = self.inputs.iter().zip(of_inputs).chain([(&self.output, &of_output)]);
        match wanted.find(|&(signal, &len)| self.io == IoType::Stream && signal.word_len() != len) {
            Some((signal, len)) => Err(self.span.error(format_args!(
                "words of {} values in `{}` are not supported; this layer needs {len}",
                signal.word_len(),
                signal.name
            ))),
            None => Ok(()),
        }
    }

    /// The function of that name that hls4ml generated for this project.
    pub fn generated(&self, name: &str) -> Option<&Definition> {
        self.context.generated.get(name)
    }

    /// What `read` makes of a Dense kernel that the layer calls on arrays. `arrays` are the places of its weights and
    /// its biases among the call's.
    pub fn inner_dense<T>(&self, config: Config, arrays: [usize; 2], read: fn(&LayerCall) -> Result<T>) -> Result<T> {
        let signal = |name, len| Ok::<_, Error>(Signal::new(name, self.output.format, config.count(len)?));
        let input = signal("its input", "n_in")?;
        let output = signal("its output", "n_out")?;
        let arguments =
            Arguments { extras: arrays.map(|at| self.arguments.extras[at]).into(), ..self.arguments.clone() };
        let io = IoType::Parallel;
        read(&LayerCall {
            function: "dense",
            config,
            io,
            inputs: vec![&input],
            output: &output,
            arguments: &arguments,
            ..*self
        })
    }

    pub fn warn(&self, code: Code, at: &Span, message: String) {
        self.context.findings.borrow_mut().push(Finding::warning(code, at.place(), message));
    }

    /// The array argument with this index, which has `len` numbers.
    pub fn constants(&self, index: usize, format: Format, len: usize) -> Result<Constants> {
        self.arrays.constants(self.arguments.extras[index], format, len)
    }

    /// The argument between the input and the output, as a single number.
    pub fn scalar_parameter(&self, format: Format) -> Result<Constants> {
        scalar(self.context.scope, self.arguments.extras[0], format)
    }

    /// The template argument `param_t` or `inner_t`, if the call has one.
    pub fn parameter_type(&self) -> Result<Option<Format>> {
        let Some(of_type) = self.arguments.parameter_type else { return Ok(None) };
        match self.context.scope.type_argument(of_type)? {
            Type::Number(format) | Type::Pack(format, _) => Ok(Some(format)),
            _ => Err(of_type.span.error("expected a number type")),
        }
    }

    /// How many values a batch normalisation has of each kind: one for each channel, or one for each element.
    pub fn channels(&self) -> Result<usize> {
        if !self.config.has("n_filt") {
            return Ok(self.input().len);
        }
        let (filters, span) = self.config.constant("n_filt")?;
        if filters.integer(span)? == -1 { Ok(self.input().len) } else { filters.count(span) }
    }

    /// `len` weights from the first array argument, which holds `stored` of the type that is the member `of_type`.
    pub fn weights(
        &self,
        product: Product,
        config: &Config,
        of_type: &str,
        len: usize,
        stored: usize,
    ) -> Result<Weights> {
        let array = self.arguments.extras[0];
        if product != Product::WeightExponential {
            let mut values = self.arrays.constants(array, config.format(of_type)?, stored)?;
            values.raw.truncate(len);
            values.written.truncate(len);
            return Ok(Weights { product, values, negative: Vec::new() });
        }
        let pair = config.resolve(of_type)?;
        let field = |name: &str| match &pair {
            Type::Struct(pair)
                if let Some(Ok(Type::Number(format))) = pair.members.variables.get(name)
                    && format.is_ap_int() =>
            {
                Ok(*format)
            }
            _ => {
                Err(config.error(format_args!("for power-of-two weights, `{of_type}` needs an integer field `{name}`")))
            }
        };
        let format = field("weight")?;
        let (raw, _) = self.arrays.raw(array, &pair, &[field("sign")?, format], len)?;
        let (negative, raw) = raw.chunks(2).map(|pair| (pair[0] != 1, pair[1])).unzip();
        Ok(Weights { product, values: Constants::new(format, raw), negative })
    }

    /// The weights and biases of the call. `is_transposed` if the weights lie output by output, and `stored` is
    /// the length of their array.
    pub fn matrix(
        &self,
        product: Product,
        config: &Config,
        [n_in, n_out]: [usize; 2],
        is_transposed: bool,
        stored: usize,
    ) -> Result<Matrix> {
        let mut weights = self.weights(product, config, "weight_t", n_in.saturating_mul(n_out), stored)?;
        if !is_transposed {
            weights.order_by_output(n_out);
        }
        let counted_zeros = weights.values.raw.iter().filter(|&&raw| raw == 0).count();
        Ok(Matrix {
            bias: self.constants(1, config.format("bias_t")?, n_out)?,
            accumulator: config.format("accum_t")?,
            zeros: config.unsigned("n_zeros", 0, Some(if weights.negative.is_empty() { counted_zeros } else { 0 }))?,
            weights,
        })
    }

    fn axis(&self, extent: &str, size: WindowSize, [before, after]: [&str; 2]) -> Result<Axis> {
        let config = &self.config;
        let len = format!("in_{extent}");
        let len = config.count(if config.has(&len) { &len } else { "n_in" })?;
        let (stride, size) = match size {
            WindowSize::WholeImage => return Ok(Axis::whole(len)),
            WindowSize::OnePixel => (1, 1),
            WindowSize::Members(word) => {
                (config.count(&format!("stride_{extent}"))?, config.count(&format!("{word}_{extent}"))?)
            }
        };
        let [before, after] = [before, after].map(|member| config.unsigned(member, 0, Some(0)));
        Ok(Axis { len, size, stride, before: before?, after: after? })
    }

    /// A window over an image of `rank` axes, once it agrees with the variables. `channels` are the members that count
    /// those of the input and of the output.
    pub fn window(&self, rank: usize, size: WindowSize, channels: [&str; 2]) -> Result<Window> {
        let config = &self.config;
        let rows = (rank == 2).then(|| self.axis("height", size, ["pad_top", "pad_bottom"])).transpose()?;
        let columns = self.axis("width", size, ["pad_left", "pad_right"])?;
        let window = Window { rows, columns, channels: config.count(channels[0])? };
        self.require_sizes(window.input_len(), window.positions().saturating_mul(config.count(channels[1])?))?;
        self.require_words(&[window.channels], config.count(channels[1])?)?;
        if config.has("out_width") {
            config.require("out_width", columns.positions(), "a row")?;
        }
        Ok(window)
    }
}

impl Config<'_> {
    /// How its layer multiplies.
    pub fn product(&self) -> Result<Product> {
        let Some(alias) = self.alias("product") else { return Ok(Product::Mult) };
        let known = PRODUCTS.iter().find(|(name, _)| alias.path() == format!("nnet::product::{name}"));
        known.map(|&(_, product)| product).ok_or_else(|| {
            let advice = suggestion(alias.last(), PRODUCTS.map(|(name, _)| name));
            alias.span.error(format_args!("the product `{}` is not supported{advice}", alias.path()))
        })
    }

    /// The class of the library that does so.
    pub fn product_class(&self) -> &str {
        self.alias("product").map_or("mult", |alias| alias.last())
    }
}

/// All of `alternatives` but the one that is `taken`.
pub(crate) fn other_than<'a>(taken: &str, alternatives: &[&'a str]) -> Vec<&'a str> {
    alternatives.iter().copied().filter(|&alternative| alternative != taken).collect()
}
