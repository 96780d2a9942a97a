//! Compiling the files, and finding which of them defines each kernel.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use serde_json::json;

use super::session::start;
use super::{CompiledKernel, Declaration, Parameter, Sources};
use crate::aie::device::Device;
use crate::aie::host_api;
use crate::control::{announce_build, note_read};
use crate::error::{Error, Result, counted};
use crate::io::generated::digest;
use crate::io::leftovers::Scratch;
use crate::io::templates::{Templates, templates};
use crate::io::tools::{Cache, first_error, included_files, output_of, printed, version};
use crate::io::{Limit, failed, read_bytes};

/// Integers wrap and pointers alias, as kernels expect of a core. A fused multiply-add would change the last bit.
const FLAGS: &str = "-std=c++20 -O2 -w -Wno-psabi -fwrapv -fno-strict-aliasing -ffp-contract=off -fno-finite-loops \
    -fsigned-char -U_FORTIFY_SOURCE -DAIE_HOST_WATCH";
/// These make each access to memory a call of `serve.cpp`, and so each wrong index and alignment.
const WATCH_FLAGS: &str = "-fsanitize=thread,bounds-strict,alignment -fno-threadsafe-statics \
    --param=tsan-instrument-func-entry-exit=0 -fno-builtin-memcpy -fno-builtin-memmove -fno-builtin-memset \
    -ffunction-sections";
/// Files for different cores may each have a helper of one name. The first object's is taken.
const LINK_FLAGS: &str = "-Wl,--allow-multiple-definition,--gc-sections,--wrap=memcpy,--wrap=memmove,--wrap=memset";

struct Compiler {
    version: String,
    cache: Cache,
    /// It holds the headers and the generated sources.
    folder: Scratch,
    /// The device's macros, and the folders of the user's files.
    flags: Vec<std::ffi::OsString>,
}

/// A user's file, and its object in the cache.
struct Unit<'a> {
    file: &'a Path,
    object: PathBuf,
    /// Each with the letter that `nm` has for its kind. A function has its parameters, unless it is `extern "C"`.
    symbols: Vec<(char, String)>,
}

impl Unit<'_> {
    fn symbols_of(&self, kinds: &'static str) -> impl Iterator<Item = &str> {
        let is_ours = |name: &str| name.starts_with("bitbeat::") || name.starts_with("aie::");
        let wanted = self.symbols.iter().filter(move |(kind, name)| kinds.contains(*kind) && !is_ours(name));
        wanted.map(|(_, name)| name.as_str())
    }

    fn functions(&self) -> impl Iterator<Item = &str> {
        self.symbols_of("T")
    }

    fn needs(&self, other: &Self) -> bool {
        self.symbols_of("U").any(|needed| other.symbols_of("BDRT").any(|offered| offered == needed))
    }
}

pub(crate) fn is_identifier(name: &str) -> bool {
    let is_letter = |letter: char| letter.is_ascii_alphabetic() || letter == '_';
    name.starts_with(is_letter) && name.chars().all(|letter| is_letter(letter) || letter.is_ascii_digit())
}

fn gcc(flags: &str) -> Command {
    let mut command = Command::new("g++");
    command.args(flags.split_whitespace()).env("LC_ALL", "C");
    command
}

fn macro_name(define: &str) -> &str {
    define.split_once('=').map_or(define, |(name, _)| name)
}

/// What is compiled before and after each of the user's files.
fn generated(sources: &Sources, declarations: &[&Declaration]) -> Result<Vec<(String, String)>> {
    let kernels = declarations.iter().map(|kernel| {
        let arguments = kernel.memrefs.iter().map(|&is_memref| if is_memref { "Memref" } else { "Number" });
        json!({"name": kernel.name, "has_result": kernel.has_result, "arguments": Vec::from_iter(arguments)})
    });
    let is_for_the_headers = |name: &str| name == "NDEBUG" || name.starts_with("AIE_API_") || name.starts_with('_');
    let macros = sources.defines.iter().map(|define| macro_name(define)).filter(|name| !is_for_the_headers(name));
    let context = json!({"kernels": Vec::from_iter(kernels), "macros": Vec::from_iter(macros)});
    let templates = templates!("entries.cpp", "prelude.h");
    let renderer = Templates::new(templates, "")?;
    templates.iter().map(|&(name, _)| Ok((name.into(), renderer.render(name, &context)?))).collect()
}

/// The compiler names a call that the headers lack, but cannot say whose lack that is.
fn build_error(file: &Path, cause: &str) -> Error {
    let unknown_name = ["not a member of", "was not declared", "has no member", "does not name a", "must be available"];
    let hint = if unknown_name.iter().any(|words| cause.contains(words)) {
        "; either a --define is missing, or bitbeat's stand-in for the AIE API does not support this name"
    } else {
        ""
    };
    Error::in_file(file, format_args!("{cause}{hint}"))
}

impl Compiler {
    fn new(sources: &Sources, device: Device, declarations: &[&Declaration]) -> Result<Self> {
        let folder = Scratch::new()?;
        let headers = host_api::BASE.iter().chain(host_api::REST);
        let mut files: Vec<_> = headers.map(|&(name, text)| (format!("aie_api/{name}"), text.to_owned())).collect();
        files.push(("entries.h".into(), include_str!("templates/entries.h").into()));
        files.extend(generated(sources, declarations)?);
        files.push(("serve.cpp".into(), include_str!("templates/serve.cpp").into()));
        std::fs::create_dir(folder.path().join("aie_api")).map_err(failed(folder.path()))?;
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).map_err(failed(folder.path()))?;
        }
        let architecture = if device == Device::Npu1 { 20 } else { 21 };
        let mut flags =
            Vec::from(["__AIE_ARCH__", "__AIEARCH__"].map(|name| format!("-D{name}={architecture}").into()));
        flags.push("-I.".into());
        for file in &sources.files {
            let whole = std::path::absolute(file).map_err(failed(file))?;
            flags.extend(["-idirafter".into(), whole.parent().unwrap_or(&whole).into()]);
        }
        Ok(Self { version: version("g++")?, cache: Cache::open()?, folder, flags })
    }

    /// From the cache, if none of the text that the compiler would see has changed.
    fn object(&self, mut preprocessor: Command, flags: &str, what: &str) -> Result<PathBuf> {
        let whole = output_of(preprocessor.arg("-E").args(&self.flags).current_dir(self.folder.path()))?;
        if !whole.status.success() {
            return Err(Error::new(format_args!("the build failed: {}", first_error(&printed(&whole)))));
        }
        included_files(&whole.stdout)?.iter().for_each(|file| note_read(file));
        let key = digest([self.version.as_bytes(), flags.as_bytes(), &whole.stdout]);
        let built = self.cache.program(&key, |build_dir| {
            announce_build(what);
            build_dir.write("whole.ii", &whole.stdout)?;
            build_dir.run(gcc(flags).args(["-c", "whole.ii", "-o", "program"]))
        });
        Ok(built?.program)
    }

    fn unit<'a>(&self, file: &'a Path, defines: &[String]) -> Result<Unit<'a>> {
        // This refuses a folder, a device or a huge file, before the compiler gets it.
        read_bytes(file, Limit::SOURCE)?;
        let mut preprocessor = gcc(FLAGS);
        preprocessor.args(defines.iter().map(|define| format!("-D{define}")));
        preprocessor.args(["-include", "prelude.h", "-include"]);
        preprocessor.arg(std::path::absolute(file).map_err(failed(file))?).arg("entries.cpp");
        let object = self.object(preprocessor, &format!("{FLAGS} {WATCH_FLAGS}"), &file.display().to_string());
        let object = object.map_err(|error| build_error(file, &error.to_string()))?;
        let listing = printed(&output_of(Command::new("nm").arg("--demangle").arg(&object))?);
        // A line has an address unless the symbol is undefined, and then the kind and the name.
        let symbol = |line: &str| {
            let (kind, name) = line.split_once(' ')?.1.trim_start().split_once(' ')?;
            Some((kind.parse().ok()?, name.to_owned()))
        };
        Ok(Unit { file, object, symbols: listing.lines().filter_map(symbol).collect() })
    }

    /// The other files supply only what `unit` lacks, such as tables.
    fn link(&self, unit: &Unit, all: &[Unit], server: &Path) -> Result<PathBuf> {
        let others = all.iter().map(|other| &*other.object).filter(|&object| object != unit.object);
        let objects: Vec<_> = [&*unit.object].into_iter().chain(others).chain([server]).collect();
        let paths = objects.iter().map(|object| object.as_os_str().as_encoded_bytes());
        let key = digest(paths.chain([LINK_FLAGS.as_bytes()]));
        let built =
            self.cache.program(&key, |build_dir| build_dir.run(gcc(LINK_FLAGS).args(&objects).args(["-o", "program"])));
        built.map(|built| built.program).map_err(|error| build_error(unit.file, &error.to_string()))
    }
}

/// The one file that defines `name`.
fn definer(units: &[Unit], name: &str) -> Result<Option<usize>> {
    let mut definers = (0..units.len()).filter(|&unit| units[unit].functions().any(|function| function == name));
    match (definers.next(), definers.next()) {
        (Some(first), Some(second)) => {
            let cause = format_args!("it defines `{name}`, and so does {}", units[first].file.display());
            Err(Error::in_file(units[second].file, cause))
        }
        (Some(only), None) => Ok(Some(only)),
        (None, _) => {
            let has_parameters = |function: &str| function.split_once('(').is_some_and(|(bare, _)| bare == name);
            let Some(unit) = units.iter().find(|unit| unit.functions().any(has_parameters)) else {
                return Ok(None);
            };
            Err(Error::in_file(
                unit.file,
                format_args!("the design cannot link to `{name}`; declare it `extern \"C\"`"),
            ))
        }
    }
}

/// Each file with a kernel gets a process of its own, and so a copy of each variable that it reaches.
fn refuse_shared_variables(units: &[Unit], has_a_kernel: impl Fn(usize) -> bool) -> Result<()> {
    for (index, owner) in units.iter().enumerate() {
        // In a file with no kernel, data with initial values are taken for tables. mlir-aie's are not `const`.
        let Some(variable) = owner.symbols_of(if has_a_kernel(index) { "BbDd" } else { "Bb" }).next() else { continue };
        let mut users =
            (0..units.len()).filter(|&user| has_a_kernel(user) && (user == index || units[user].needs(owner)));
        if let Some((first, second)) = users.next().zip(users.next()) {
            let cause = format_args!(
                "sharing its variable `{variable}` between the kernels of {} and {} is not supported; include both in one file",
                units[first].file.display(),
                units[second].file.display()
            );
            return Err(Error::in_file(owner.file, cause));
        }
    }
    Ok(())
}

fn other_parameters(file: &Path, kernel: &Declaration) -> Error {
    let kinds: Vec<_> = kernel.memrefs.iter().map(|&is_memref| if is_memref { "pointer" } else { "number" }).collect();
    let result = if kernel.has_result { ", and expects a number back" } else { "" };
    let passed = counted(kinds.len(), "argument");
    let cause =
        format_args!("`{}` does not fit the design, which passes {passed} ({}){result}", kernel.name, kinds.join(", "));
    Error::in_file(file, cause)
}

/// What the files have under the name of a declaration.
#[derive(Clone)]
pub(crate) struct Definition {
    pub kernel: CompiledKernel,
    /// `None` if the function cannot be called as it was declared.
    pub parameters: Option<Vec<Parameter>>,
}

/// Those of `declarations` that the files define, by their names.
pub(crate) fn build(
    sources: &Sources,
    device: Device,
    declarations: &[Declaration],
) -> Result<HashMap<String, Rc<CompiledKernel>>> {
    let declarations: Vec<_> = declarations.iter().filter(|kernel| is_identifier(kernel.name)).collect();
    let mut kernels = HashMap::new();
    for (declaration, definition) in declarations.iter().zip(compile(sources, device, &declarations)?) {
        let Some(Definition { kernel, parameters }) = definition else { continue };
        if parameters.is_none() {
            return Err(other_parameters(&kernel.file, declaration));
        }
        kernels.insert(declaration.name.to_owned(), Rc::new(kernel));
    }
    Ok(kernels)
}

/// The definition of each declaration, if it has one. Their names go into C++, and so must be identifiers.
pub(crate) fn compile(
    sources: &Sources,
    device: Device,
    declarations: &[&Declaration],
) -> Result<Vec<Option<Definition>>> {
    let mut definitions = vec![None; declarations.len()];
    let Some(first_file) = sources.files.first() else { return Ok(definitions) };
    if let Some(define) = sources.defines.iter().find(|define| !is_identifier(macro_name(define))) {
        return Err(Error::new(format_args!("--define: `{}` is neither NAME nor NAME=VALUE", define.escape_debug())));
    }
    let compiler = Compiler::new(sources, device, declarations)?;
    let units = sources.files.iter().map(|file| compiler.unit(file, &sources.defines)).collect::<Result<Vec<_>>>()?;
    let definers = declarations.iter().map(|kernel| definer(&units, kernel.name)).collect::<Result<Vec<_>>>()?;
    if definers.iter().all(Option::is_none) {
        let mut names: Vec<_> = declarations.iter().map(|kernel| kernel.name).collect();
        names.dedup();
        let cause =
            format_args!("no --kernel defines a function of the design ({}); is a --define missing?", names.join(", "));
        return Err(Error::in_file(first_file, cause));
    }

    refuse_shared_variables(&units, |unit| definers.contains(&Some(unit)))?;

    let mut preprocessor = gcc(FLAGS);
    preprocessor.arg("serve.cpp");
    let server = compiler.object(preprocessor, FLAGS, "the kernels' runner")?;
    for (index, unit) in units.iter().enumerate().filter(|&(index, _)| definers.contains(&Some(index))) {
        let program = compiler.link(unit, &units, &server)?;
        let started = start(&program).map_err(|cause| Error::in_file(unit.file, format_args!("its program {cause}")));
        let (_, entries) = started?;
        for entry in (0..declarations.len()).filter(|&entry| definers[entry] == Some(index)) {
            let kernel = CompiledKernel { file: unit.file.into(), program: program.clone(), entry };
            definitions[entry] = Some(Definition { kernel, parameters: entries.get(entry).cloned().flatten() });
        }
    }
    Ok(definitions)
}
