//! The values of a weight array: from the text file that the C simulation loads, and from the header that synthesis
//! reads. Where the two differ, the user must choose.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::cpp::ast::{Call, Expression, Form};
use super::cpp::constant::Constant;
use super::cpp::lexer::{Source, Span};
use super::cpp::scope::{Scope, Type};
use super::library::{Caller, Library};
use crate::error::{Error, Result, counted};
use crate::finding::{Code, Finding};
use crate::hls::kernel::Constants;
use crate::hls::layer::IoType;
use crate::hls::read::files::WeightFiles;
use crate::num::{Fixed, Format};

/// So many take 2 GB while they are read.
const MAX_WEIGHTS: usize = 1 << 24;

/// One number of an array, with its place. A power-of-two weight is two: its sign and exponent.
type Entry = (Constant, Span);

/// What is known of an array besides its header.
struct Loaded {
    of_type: Type,
    len: usize,
    file: PathBuf,
    /// The function of the library that reads the file.
    loader: String,
    span: Span,
}

pub(crate) struct Arrays<'a> {
    scope: &'a Scope<'a>,
    library: &'a Library,
    folder: PathBuf,
    chosen: Option<WeightFiles>,
    loaded: HashMap<String, Loaded>,
    /// Arrays whose text file is missing.
    from_header: RefCell<Vec<String>>,
    findings: RefCell<Vec<Finding>>,
}

/// A number as C++ assigns it to a type.
fn assign(value: &Constant, format: Format, at: &Span) -> Result<i128> {
    match *value {
        Constant::Integer(whole) if format.is_ap_int() => Ok(format.quantize(&Fixed::new(whole, 0))),
        _ => match value.real(at)? {
            real if format.is_ap_int() && real.fract() != 0.0 => {
                Err(at.error(format_args!("{real} is not a whole number, as a value of {format} must be")))
            }
            real => format
                .quantize_f64(real)
                .ok_or_else(|| at.error(format_args!("`{}` is not a finite number", at.text()))),
        },
    }
}

pub(super) fn scalar(scope: &Scope, value: &Expression, format: Format) -> Result<Constants> {
    Ok(Constants::new(format, vec![assign(&scope.constant(value)?, format, &value.span)?]))
}

impl<'a> Arrays<'a> {
    pub fn new(scope: &'a Scope<'a>, library: &'a Library, firmware: &Path, chosen: Option<WeightFiles>) -> Self {
        let (loaded, from_header, findings) = Default::default();
        Self { scope, library, folder: firmware.join("weights"), chosen, loaded, from_header, findings }
    }

    /// Notes a call of `load_weights_from_txt` or its like.
    pub fn load(&mut self, call: &Call) -> Result<()> {
        let span = call.function.span.clone();
        let ([of_type, len], [array, file @ Expression { form: Form::String, .. }]) =
            (&call.function.arguments[..], &call.arguments[..])
        else {
            return Err(span.error("expected `<type, size>(array, \"file\")`"));
        };
        let of_type = self.scope.type_argument(of_type)?;
        let len = self.scope.count(len)?;
        let file = self.folder.join(file.span.text().trim_matches('"'));
        let loader = call.function.last().into();
        self.loaded.insert(array.span.text().into(), Loaded { of_type, len, file, loader, span });
        Ok(())
    }

    /// Notes an array that is a port of the top function. The test bench loads those.
    pub fn port(&mut self, name: &Span, of_type: Type, len: usize) {
        let file = self.folder.join(format!("{}.txt", name.text()));
        let loader = "load_weights_from_txt".into();
        self.loaded.insert(name.text().into(), Loaded { of_type, len, file, loader, span: name.clone() });
    }

    /// The length of an array that may be longer than the `len` values that its layer reads.
    pub fn spare_len(&self, array: &Expression, len: usize) -> usize {
        let Some(loaded) = self.loaded.get(array.span.text()).filter(|loaded| loaded.len > len) else { return len };
        let message = format!(
            "the layer reads only {len} of these {} weights; hls4ml garbles a depthwise kernel so when it merges a batch \
             normalisation into it",
            loaded.len
        );
        self.findings.borrow_mut().push(Finding::warning(Code::Weights, loaded.span.place(), message));
        loaded.len
    }

    /// `len` numbers of the type `format`.
    pub fn constants(&self, array: &Expression, format: Format, len: usize) -> Result<Constants> {
        let (raw, entries) = self.raw(array, &Type::Number(format), &[format], len)?;
        Ok(Constants { format, raw, written: entries.iter().map(|(value, at)| value.real(at)).collect::<Result<_>>()? })
    }

    /// The raw fields of `len` elements, one element after another, and the numbers that gave them.
    pub fn raw(
        &self,
        array: &Expression,
        of_type: &Type,
        fields: &[Format],
        len: usize,
    ) -> Result<(Vec<i128>, Vec<Entry>)> {
        let name = array.span.text();
        let check = |declared: &Type, declared_len: usize, at: &Span| {
            if declared != of_type {
                return Err(at.error(format_args!("`{name}` is declared with another type than its layer gives it")));
            }
            if declared_len != len {
                return Err(at.error(format_args!(
                    "`{name}` is declared with {declared_len} values, but its layer needs {len}"
                )));
            }
            Ok(())
        };
        let needed = len.saturating_mul(fields.len());
        let miscounted = |entries: usize, end: &Span| {
            let found = counted(entries / fields.len(), "value");
            end.error(format_args!("`{name}` has {found}, but its layer needs {len}"))
        };
        let values = |entries: &[Entry], end: &Span| {
            if entries.len() != needed {
                return Err(miscounted(entries.len(), end));
            }
            entries.iter().zip(fields.iter().cycle()).map(|((value, at), &format)| assign(value, format, at)).collect()
        };

        let mut header = None;
        if let Some(variable) = self.scope.definitions.get(name) {
            let sizes = variable.sizes.iter().map(|size| self.scope.count(size)).collect::<Result<Vec<_>>>()?;
            check(
                &self.scope.resolve(&variable.of_type)?,
                sizes.into_iter().fold(1, usize::saturating_mul),
                &variable.name.span,
            )?;
            if let Some(list) = &variable.value {
                let mut entries = Vec::new();
                self.flatten(list, &mut entries)?;
                header = Some((values(&entries, &variable.name.span)?, entries));
            }
        }
        let Some(loaded) = self.loaded.get(name) else {
            let missing =
                || array.span.error(format_args!("`{name}` has no values; is weights/{name}.h missing or cut off?"));
            return header.ok_or_else(missing);
        };
        check(&loaded.of_type, loaded.len, &loaded.span)?;
        // Weights that are ports have no header.
        if let Some(header) = header.take_if(|_| self.chosen == Some(WeightFiles::Headers)) {
            return Ok(header);
        }
        if !loaded.file.exists() {
            self.from_header.borrow_mut().push(name.into());
            let missing = || {
                loaded.span.error(format_args!("{} is missing, and no header has the values", loaded.file.display()))
            };
            return header.ok_or_else(missing);
        }
        self.library.dialect(&[&loaded.loader], &[], Caller { span: &loaded.span, io: IoType::Parallel })?;
        let source = Source::read(&loaded.file)?;
        let count = numbers(&source).count();
        let end = Span::end_of(&source);
        if count > needed {
            return Err(miscounted(count, &end));
        }
        if count > MAX_WEIGHTS {
            return Err(end.error(format_args!("more than {MAX_WEIGHTS} values in one array are not supported")));
        }
        let entries = entries(&source)?;
        let raw: Vec<i128> = values(&entries, &end)?;
        if self.chosen.is_none()
            && let Some((header_raw, header_entries)) = header
            && let Some(first) = (0..raw.len()).find(|&index| raw[index] != header_raw[index])
        {
            return Err(disagreement(&entries[first].1, &header_entries[first].1, first + 1 == raw.len()));
        }
        Ok((raw, entries))
    }

    fn flatten(&self, value: &Expression, entries: &mut Vec<Entry>) -> Result<()> {
        match &value.form {
            Form::List(values) => values.iter().try_for_each(|value| self.flatten(value, entries)),
            _ => self.scope.constant(value).map(|constant| entries.push((constant, value.span.clone()))),
        }
    }

    pub fn into_findings(self) -> Vec<Finding> {
        let mut findings = self.findings.into_inner();
        let from_header = self.from_header.into_inner();
        if !from_header.is_empty() {
            let message = format!("no .txt file for {}; the values come from the headers", from_header.join(", "));
            findings.push(Finding::warning(Code::Weights, self.folder.display(), message));
        }
        findings
    }
}

fn disagreement(text: &Span, header: &Span, is_last: bool) -> Error {
    let simulated = text.text();
    let synthesised = header.text();
    if is_last && synthesised.starts_with(simulated) {
        return text.error(format_args!("the file is cut off: its last value is {synthesised} in {}", header.place()));
    }
    text.error(format_args!(
        "has {simulated} where {} has {synthesised}, so the C simulation and the hardware differ; choose with \
         `--weights-from txt` for the C simulation's, or `--weights-from h` for those of synthesis",
        header.place()
    ))
}

/// What lies between the commas of a file.
fn numbers(source: &Source) -> impl Iterator<Item = &str> {
    let text = source.text.trim_end();
    text.split_terminator(',')
}

fn entries(source: &Rc<Source>) -> Result<Vec<Entry>> {
    let is_padding = |character: char| character.is_whitespace() || character == '{' || character == '}';
    let mut entries = Vec::new();
    let mut start = 0;
    for field in numbers(source) {
        let number = field.trim_matches(is_padding);
        let from = start + field.len() - field.trim_start_matches(is_padding).len();
        let span = Span { source: source.clone(), bytes: from..from + number.len() };
        let value = number.parse().map(Constant::Integer).or_else(|_| number.parse().map(Constant::Real));
        let value = value
            .map_err(|_| span.error(format_args!("expected a number, found `{}`", crate::io::shortened(number))))?;
        entries.push((value, span));
        start += field.len() + 1;
    }
    Ok(entries)
}
