//! The state of the reading, and the operands that every operation reads.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Display;
use std::rc::Rc;

use super::cursor::{Cursor, Head};
use super::declared::{Declared, Found, Function, Places, Sequence, Symbols};
use super::lexer::Class;
use super::types::Type;
use super::value::Value;
use super::{Access, Argument, External, Load, Options};
use crate::aie::array::{Action, ArrayDesign, Core, Fault, Line, Operand, Scalar, Statement};
use crate::aie::compiled::CompiledKernel;
use crate::aie::device::{Device, Target, Tile};
use crate::error::{Error, Result, counted};
use crate::finding::Code;

pub(super) const MOST_DECLARED_BYTES: usize = 64 << 20;

pub(super) struct Reader<'a> {
    pub cursor: Cursor<'a>,
    pub options: &'a Options,
    pub devices: Vec<Found<'a>>,
    /// The device that the array holds, and the one whose sequence is being read.
    pub loaded: usize,
    pub running: usize,
    /// That of the loaded device. Those before it are in `loads`.
    pub design: ArrayDesign,
    pub loads: Vec<Load>,
    /// Whether the sequence loads any device itself.
    pub is_reloaded: bool,
    pub arguments: Vec<Argument>,
    /// How far the transfers reach in the arguments that are typed as one object.
    pub needed_words: BTreeMap<usize, usize>,
    pub accesses: Vec<Access>,
    pub externals: Vec<External>,
    pub faults: Vec<Fault>,
    /// A line gets one fault of each kind.
    reported: HashSet<(Line, Code)>,
    /// The first thing that cannot be simulated. It is reported unless the design breaks a limit anyway.
    pub unsupported: Option<Error>,
    /// The names of each open region, outermost first.
    pub scopes: Vec<HashMap<String, Value>>,
    pub functions: HashMap<&'a str, Function<'a>>,
    /// Those of the functions that `--kernel` defines.
    pub compiled: HashMap<String, Rc<CompiledKernel>>,
    /// The declaration of each FIFO of the design.
    pub fifos: Vec<Declared>,
    pub symbols: Symbols<'a>,
    /// For each of the design's buffers, the line on which a core reads it before any acquire.
    pub early_reads: Vec<Option<Line>>,
    /// The core whose body is being read, and the statements of its innermost region. `None` in the sequence.
    pub core: Option<Core>,
    pub block: Vec<Statement>,
    pub has_acquired: bool,
    pub sequence: Sequence,
    pub places: Places,
    /// The names of `--set` that the design has.
    pub settings_read: Vec<String>,
    /// The operations that may still be read, with calls and the host's loops spelt out.
    pub operations_left: usize,
    /// The bytes of all buffers so far, and of one object of each FIFO.
    pub declared_bytes: usize,
    /// The kernels of which an assumption has been told.
    pub assumed: HashSet<String>,
}

impl<'a> Reader<'a> {
    pub const MOST_OPERATIONS: usize = 4_000_000;
    /// Far more than the largest array has room for.
    pub const MOST_DECLARATIONS: usize = 8192;
    pub const MOST_NESTING: usize = 32;

    pub fn new(cursor: Cursor<'a>, options: &'a Options) -> Self {
        Self {
            cursor,
            options,
            devices: Vec::new(),
            loaded: 0,
            running: 0,
            design: ArrayDesign::new(Target::whole(Device::Npu1)),
            loads: Vec::new(),
            is_reloaded: false,
            needed_words: BTreeMap::new(),
            arguments: Vec::new(),
            accesses: Vec::new(),
            externals: Vec::new(),
            faults: Vec::new(),
            reported: HashSet::new(),
            unsupported: None,
            scopes: vec![HashMap::new()],
            functions: HashMap::new(),
            compiled: HashMap::new(),
            fifos: Vec::new(),
            symbols: Symbols::default(),
            early_reads: Vec::new(),
            core: None,
            block: Vec::new(),
            has_acquired: false,
            sequence: Sequence::default(),
            places: Places::default(),
            settings_read: Vec::new(),
            operations_left: Self::MOST_OPERATIONS,
            declared_bytes: 0,
            assumed: HashSet::new(),
        }
    }

    pub fn error(&self, head: &Head, cause: impl Display) -> Error {
        self.cursor.error_at(head.at, format_args!("`{}`: {cause}", head.name))
    }

    pub fn not_supported(&self, head: &Head, place: &str) -> Error {
        self.cursor.error_at(head.at, format_args!("the operation `{}` is not supported{place}", head.name))
    }

    /// For what can be read past, so that a limit that the design breaks further on is still found.
    pub fn refuse_later(&mut self, head: &Head, place: &str) {
        if self.unsupported.is_none() {
            self.unsupported = Some(self.not_supported(head, place));
        }
    }

    pub fn spend_operations(&mut self, count: usize) -> Result<()> {
        self.operations_left = self.operations_left.checked_sub(count).ok_or_else(|| {
            let cause = format_args!(
                "with calls and the host's loops spelt out, the design has over {} operations",
                Self::MOST_OPERATIONS
            );
            self.cursor.error_at(self.cursor.at, cause)
        })?;
        Ok(())
    }

    /// A search through so many declarations counts as some operations, so that no file can ask for too many.
    pub fn spend_on_a_search(&mut self, len: usize) {
        self.operations_left = self.operations_left.saturating_sub(len / 32);
    }

    pub fn add_fault(&mut self, fault: Fault) {
        if self.reported.insert((fault.line, fault.code)) {
            self.faults.push(fault);
        }
    }

    pub fn emit(&mut self, head: &Head, action: Action) {
        self.block.push(Statement { line: head.line, action });
    }

    /// The first of so many new ones.
    pub fn registers(&mut self, head: &Head, count: usize) -> Result<usize> {
        let first = self.core.as_mut().map(|core| core.new_registers(count));
        first.ok_or_else(|| self.not_supported(head, " outside a core, or its result is undefined"))
    }

    pub fn name(&mut self, name: &str, value: Value) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.insert(name.strip_suffix("#0").unwrap_or(name).into(), value);
        }
    }

    /// Gives an operation's results their names, if it has any.
    pub fn define(&mut self, head: &Head, values: Vec<Value>) -> Result<()> {
        if !head.results.is_empty() && head.results.len() != values.len() {
            return Err(self
                .error(head, format_args!("it has {}, not {}", counted(values.len(), "result"), head.results.len())));
        }
        head.results.iter().zip(values).for_each(|(name, value)| self.name(name, value));
        Ok(())
    }

    /// A buffer becomes a memref of the core that is being read.
    pub fn value(&mut self) -> Result<Value> {
        let name = self.cursor.take(Class::Value, "a name with `%`")?;
        let found = self.scopes.iter().rev().find_map(|scope| scope.get(name.strip_suffix("#0").unwrap_or(name)));
        let value = found.cloned().ok_or_else(|| self.wrong_value("not defined here"))?;
        let (Value::Local(local, of), Some(core)) = (&value, &mut self.core) else { return Ok(value) };
        let tile = core.tile;
        let home = self.design.locals[*local].tile;
        let memory = core.locals.iter().position(|known| known == local).unwrap_or_else(|| {
            core.locals.push(*local);
            core.locals.len() - 1
        });
        let line = self.cursor.line_at(self.cursor.at - 1);
        if !tile.reaches(home) {
            let fault = Fault::limit(line, format!("{tile} cannot reach `{name}` on {home}"));
            self.add_fault(fault.cure("put it on the core's own tile, or on that to its north, south or west"));
        }
        self.early_reads[*local] = self.early_reads[*local].or((!self.has_acquired).then_some(line));
        Ok(Value::Of(Type::Memref(of.clone()), Operand::Constant(memory as i64)))
    }

    /// An error about the value that was just read.
    pub fn wrong_value(&self, what: &str) -> Error {
        self.cursor
            .error_at(self.cursor.at - 1, format_args!("`{}` is {what}", self.cursor.text_at(self.cursor.at - 1)))
    }

    pub fn scalar(&mut self) -> Result<(Scalar, Operand)> {
        let Value::Of(Type::Scalar(of), operand) = self.value()? else { return Err(self.wrong_value("not a number")) };
        Ok((of, operand))
    }

    pub fn integer(&mut self) -> Result<Operand> {
        let (Scalar::Int(_), operand) = self.scalar()? else { return Err(self.wrong_value("not an integer")) };
        Ok(operand)
    }

    pub fn tile(&mut self) -> Result<Tile> {
        let Value::Tile(tile) = self.value()? else { return Err(self.wrong_value("not a tile")) };
        Ok(tile)
    }

    /// A literal, or the name of a constant.
    pub fn constant(&mut self) -> Result<i64> {
        match self.cursor.is(Class::Value).then(|| self.integer()).transpose()? {
            None => self.cursor.integer(),
            Some(Operand::Constant(value)) => Ok(value),
            Some(Operand::Register(_)) => Err(self.wrong_value("not a constant")),
        }
    }

    pub fn count(&mut self) -> Result<usize> {
        let number = self.constant()?;
        self.cursor.as_count(number, self.cursor.at - 1)
    }

    /// As `Cursor::list`, for items that need the reader.
    pub fn list<T>(&mut self, marks: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.cursor.expect(&marks[..1])?;
        while self.cursor.has_more(items.is_empty(), &marks[1..])? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Refuses an operand whose type is not the one that its operation states.
    pub fn agree<T: PartialEq + Display>(&self, head: &Head, found: &T, stated: &T) -> Result<()> {
        if found == stated {
            Ok(())
        } else {
            Err(self.error(head, format_args!("it states {stated}, but the value is {found}")))
        }
    }
}
