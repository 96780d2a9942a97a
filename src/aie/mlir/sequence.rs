//! The host's sequence.

use super::attributes::Attributes;
use super::cursor::{Cursor, Head};
use super::declared::Function;
use super::lexer::Class;
use super::reader::{Reader, Value};
use super::types::Type;
use super::{Access, Argument};
use crate::aie::array::{Carrier, Dimension, Fault, HostStep, Operand, Pattern, Scalar, Storage, Task, Transfer};
use crate::aie::device::{Release, Tile, TileKind, WORD};
use crate::error::Result;
use crate::finding::Code;

impl<'a> Reader<'a> {
    pub fn read_sequence(&mut self, head: &Head, function: &Function<'a>) -> Result<()> {
        let mut named = Vec::new();
        for &(name, ref of) in &function.parameters {
            let of = match *of {
                Type::Memref(ref of) => of,
                Type::Scalar(scalar) => {
                    named.push((
                        name,
                        Value::Of(
                            of.clone(),
                            Operand::Constant(self.setting(head, name.trim_start_matches('%'), scalar)?),
                        ),
                    ));
                    continue;
                }
            };
            named.push((name, Value::Argument(self.arguments.len())));
            self.arguments.push(Argument { name: name.trim_start_matches('%').into(), of: of.clone() });
        }
        self.lay_out_buffers(head)?;
        self.design.sequence_line = head.line;
        self.cursor.at = function.body.ok_or_else(|| self.error(head, "it has no body"))?;
        self.region(named, "return")?;
        if self.sequence.is_reset {
            let fault = Fault::new(
                Code::Deadlock,
                head.line,
                "the last device that the sequence loads is empty, so nothing runs",
            );
            self.add_fault(fault.cure("load this device after it"));
        }
        self.lengthen_buffers(head)
    }

    pub fn host_operation(&mut self, head: &Head) -> Result<()> {
        match head.name {
            "aiex.npu.dma_memcpy_nd" => self.copy(head),
            "aiex.npu.dma_wait" => {
                let mut attributes = self.cursor.attributes()?;
                let (name, at) = attributes
                    .read(&mut self.cursor, "symbol", |cursor| Ok((cursor.symbol()?, cursor.at - 1)))?
                    .ok_or_else(|| self.error(head, "it needs a `symbol`"))?;
                self.design.sequence.push(HostStep::Await(head.line, Carrier::Fifo(self.find_fifo(name, at)?)));
                attributes.finish(&self.cursor, head.name, "")
            }
            "aiex.npu.sync" => self.sync(head),
            "aiex.dma_configure_task_for" => self.configure(head),
            "aiex.dma_start_task" | "aiex.dma_await_task" | "aiex.dma_free_task" => self.use_task(head),
            "aiex.npu.rtp_write" => self.write_parameter(head),
            "aiex.sync_scratchpad_parameters_from_host" => Ok(()),
            "aiex.npu.load_pdi" => {
                let mut attributes = self.cursor.attributes()?;
                let device = attributes.read(&mut self.cursor, "device_ref", Cursor::symbol)?;
                let is_harmless = device.is_some_and(|name| self.sequence.devices.contains(&name));
                self.sequence.has_load = true;
                self.sequence.is_reset = device != self.sequence.devices.last().copied();
                if is_harmless && self.design.sequence.is_empty() {
                    attributes.finish(&self.cursor, head.name, "")
                } else {
                    Err(self.not_supported(head, ", unless it loads this device before any transfer"))
                }
            }
            _ => Err(self.not_supported(head, " in the sequence")),
        }
    }

    fn shim_of(&self, fifo: usize) -> Option<(Tile, bool)> {
        self.design.fifos[fifo]
            .ends()
            .find(|(end, _)| end.tile.kind() == TileKind::Shim)
            .map(|(end, sends)| (end.tile, sends))
    }

    fn argument(&mut self) -> Result<usize> {
        let Value::Argument(buffer) = self.value()? else { return Err(self.wrong_value("not a buffer of the host")) };
        Ok(buffer)
    }

    /// Notes the access for `plan`, and gives its pattern if that is legal.
    fn pattern(
        &mut self,
        head: &Head,
        buffer: usize,
        fifo: &str,
        offset: usize,
        dimensions: Vec<Dimension>,
    ) -> Option<Pattern> {
        let Argument { name, of } = &self.arguments[buffer];
        let shim =
            self.design.fifos.iter().position(|declared| declared.name == fifo).and_then(|fifo| self.shim_of(fifo));
        let deed = if let Some((_, false)) = shim {
            format!("the host writes `{name}` from `{fifo}`")
        } else {
            format!("the host reads `{name}` into `{fifo}`")
        };
        let access = Access { line: head.line, deed, of: of.clone(), offset, dimensions, padding: Vec::new() };
        let legal = |pattern: Pattern| match pattern.violation(TileKind::Shim) {
            Some(rule) => Err(Fault::limit(head.line, format!("{}, but {rule}", access.deed)).cure(cure_of(&rule))),
            None => Ok(pattern),
        };
        let pattern = access.on_a_shim().and_then(legal).map_err(|fault| self.add_fault(fault)).ok();
        let is_old = self.options.release.unwrap_or(self.design.target.release) == Release::V1_3;
        if is_old
            && pattern.is_some()
            && let Err(fault) = access.in_words().and_then(legal)
        {
            let fault =
                fault.cure("write it as one run, or use a version that merges dimensions and say --mlir-aie 1.4.3");
            self.add_fault(if self.options.release.is_some() { fault } else { fault.warning() });
        }
        self.accesses.push(access);
        pattern
    }

    fn copy(&mut self, head: &Head) -> Result<()> {
        self.cursor.expect("(")?;
        // The oldest syntax starts with a column and a row, which mean nothing.
        while self.cursor.is(Class::Number) {
            self.cursor.count().and_then(|_| self.cursor.expect(","))?;
        }
        let buffer = self.argument()?;
        let offsets = self.list("[]", Self::count)?;
        let sizes = self.list("[]", Self::count)?;
        let mut strides = self.list("[]", Self::count)?;
        if strides.len() == 3 {
            strides.push(1);
        }
        if [&offsets, &sizes, &strides].iter().any(|list| list.len() != 4) {
            return Err(self.error(head, "it needs four offsets, four sizes and four strides"));
        }
        if self.cursor.eat(",") {
            self.packet(head)?;
        }
        self.cursor.expect(")")?;
        let mut attributes = self.cursor.attributes()?;
        let id = attributes.count(&mut self.cursor, "id")?;
        let issues_token = attributes.flag(&self.cursor, "issue_token")?;
        let metadata = attributes.read(&mut self.cursor, "metadata", |cursor| Ok((cursor.symbol()?, cursor.at - 1)))?;
        let (id, (name, at)) = id.zip(metadata).ok_or_else(|| self.error(head, "it needs `id` and `metadata`"))?;
        self.burst_length(head, &mut attributes)?;
        attributes.finish(&self.cursor, head.name, "")?;
        let stated = self.cursor.expect(":").and_then(|()| self.cursor.memref_type())?;
        self.agree(head, &self.arguments[buffer].of, &stated)?;
        if stated.element.bytes() > WORD {
            let fault =
                Fault::limit(head.line, format!("`dma_memcpy_nd` takes elements of up to 32 bits, not {stated}"));
            self.add_fault(fault.cure("type the buffer as twice as many i32"));
        }

        let offset =
            offsets.iter().zip(&strides).map(|(offset, stride)| offset * stride).fold(0, usize::saturating_add);
        let dimensions = sizes.into_iter().zip(strides).map(|(size, stride)| Dimension { size, stride }).collect();
        match (self.pattern(head, buffer, name, offset, dimensions), self.find_fifo(name, at)) {
            (Some(pattern), Ok(fifo)) => {
                // What comes from the array always issues a token.
                let issues_token = issues_token || self.shim_of(fifo).is_some_and(|(_, sends)| !sends);
                let transfers = vec![Transfer::new(Storage::Host(buffer), pattern)];
                let shim = self.shim_of(fifo).map(|(tile, _)| tile);
                self.sequence.writers.insert((shim, id), (head.line, None));
                self.design.sequence.push(HostStep::Start(Task {
                    line: head.line,
                    carrier: Carrier::Fifo(fifo),
                    loops_to: None,
                    transfers,
                    ids: vec![id],
                    issues_token,
                    steps_since_written: 0,
                }));
            }
            (_, Err(error)) => drop(self.unsupported.get_or_insert(error)),
            (None, Ok(_)) => {}
        }
        Ok(())
    }

    /// It changes no value, and its effect on the cycles is not modelled. 0 asks for the longest.
    fn burst_length(&mut self, head: &Head, attributes: &mut Attributes<'a>) -> Result<()> {
        let lengths = self.design.target.device.burst_lengths();
        let length = attributes.count(&mut self.cursor, "burst_length")?.unwrap_or(0);
        if length != 0 && !lengths.contains(&length) {
            let fault =
                Fault::limit(head.line, format!("the burst length is {length}, but must be one of {lengths:?}"));
            self.add_fault(fault.cure("leave it out"));
        }
        Ok(())
    }

    fn packet(&mut self, head: &Head) -> Result<()> {
        let refusal = self.cursor.error_at(self.cursor.at, "packet switching is not supported");
        self.unsupported.get_or_insert(refusal);
        self.cursor.expect("packet =")?;
        for (field, value) in self.cursor.list("<>", |cursor| {
            Ok((cursor.take(Class::Word, "a field")?, cursor.expect("=").and_then(|()| cursor.count())?))
        })? {
            let bits = if field == "pkt_id" { 5 } else { 3 };
            if value >> bits > 0 {
                self.add_fault(Fault::limit(head.line, format!("`{field}` is {value}, but has only {bits} bits")));
            }
        }
        Ok(())
    }

    /// A shim's channels go to its FIFOs in the order of their declaring.
    fn sync(&mut self, head: &Head) -> Result<()> {
        let fields = if self.cursor.peek() == "(" {
            let fields = self.list("()", Self::count)?;
            self.cursor.expect(":").and_then(|()| self.cursor.types()).map(|_| fields)?
        } else {
            let mut attributes = self.cursor.attributes()?;
            let keys = ["column", "row", "direction", "channel", "column_num", "row_num"];
            keys.iter().filter_map(|key| attributes.count(&mut self.cursor, key).transpose()).collect::<Result<_>>()?
        };
        let [column, row, direction, channel, 1, 1] = fields[..] else {
            return Err(self.not_supported(head, " for more or less than one channel"));
        };
        let mut fifos =
            (0..self.fifos.len()).filter(|&fifo| self.shim_of(fifo) == Some((Tile { column, row }, direction == 1)));
        match fifos.nth(channel) {
            Some(fifo) => self.design.sequence.push(HostStep::Await(head.line, Carrier::Fifo(fifo))),
            None => self.add_fault(Fault::new(
                Code::Deadlock,
                head.line,
                "the host waits for a channel that no objectFIFO uses",
            )),
        }
        Ok(())
    }

    /// One `aie.dma_bd`: its transfer if that is legal, and any number that it asks for.
    fn descriptor(&mut self, fifo: usize) -> Result<(Option<Transfer>, Option<usize>)> {
        let head = self.cursor.head()?;
        if head.name != "aie.dma_bd" {
            return Err(self.not_supported(&head, " in a task"));
        }
        let buffer = self.cursor.expect("(").and_then(|()| self.argument())?;
        let stated = self.cursor.expect(":").and_then(|()| self.cursor.memref_type())?;
        self.agree(&head, &self.arguments[buffer].of, &stated)?;
        let has_commas = self.cursor.peek() == ",";
        let clause = |reader: &mut Self, key| {
            if has_commas {
                Ok(reader.cursor.eat(","))
            } else {
                reader.cursor.eat(key).then(|| reader.cursor.expect("=")).transpose().map(|found| found.is_some())
            }
        };
        let mut offset = if clause(self, "offset")? { self.count()? } else { 0 };
        let len = if clause(self, "len")? { self.count()? } else { stated.len() };
        let mut dimensions = match clause(self, "sizes")? {
            false => Vec::new(),
            true if has_commas => self.cursor.dimensions()?,
            true => {
                self.sees_new_syntax();
                let sizes = self.list("[]", Self::count)?;
                let strides = self.cursor.expect("strides =").and_then(|()| self.list("[]", Self::count))?;
                self.agree(&head, &strides.len(), &sizes.len())?;
                sizes.into_iter().zip(strides).map(|(size, stride)| Dimension { size, stride }).collect()
            }
        };
        self.cursor.expect(")")?;
        let mut attributes = self.cursor.attributes()?;
        let id = attributes.count(&mut self.cursor, "bd_id")?;
        if let Some(name) = attributes.read(&mut self.cursor, "offset_parameter", Cursor::symbol)? {
            offset +=
                self.setting(&head, name, Scalar::Int(32)).and_then(|more| self.cursor.as_count(more, head.at))?;
        }
        self.burst_length(&head, &mut attributes)?;
        attributes.finish(&self.cursor, head.name, "")?;
        self.cursor.skip_location()?;

        if dimensions.is_empty() {
            dimensions.push(Dimension { size: len, stride: 1 });
        }
        let covered = dimensions.iter().rev().take(3).map(|dimension| dimension.size).fold(1, usize::saturating_mul);
        if covered != len {
            self.add_fault(Fault::limit(
                head.line,
                format!("the length is {len}, but the three innermost sizes make {covered}"),
            ));
        }
        let name = self.design.fifos[fifo].name.clone();
        Ok((
            self.pattern(&head, buffer, &name, offset, dimensions)
                .map(|pattern| Transfer::new(Storage::Host(buffer), pattern)),
            id,
        ))
    }

    fn configure(&mut self, head: &Head) -> Result<()> {
        const MOST_RUNS: usize = 256;
        let fifo = self.fifo()?;
        let mut chain = Vec::new();
        let mut ids = Vec::new();
        let mut repeats = self
            .cursor
            .eat("repeat")
            .then(|| self.count().and_then(|count| self.cursor.expect(": i32").map(|()| count)))
            .transpose()?;
        self.cursor.expect("{")?;
        loop {
            let (transfer, id) = self.descriptor(fifo)?;
            let shim = self.shim_of(fifo).map(|(tile, _)| tile);
            let id = id.or_else(|| (0..).find(|&id| !self.sequence.taken.contains(&(shim, id)))).unwrap_or(0);
            if self.sequence.taken.contains(&(shim, id)) {
                let fault = Fault::limit(
                    head.line,
                    format!("descriptor {id} belongs to a task that is not yet awaited or freed"),
                );
                self.add_fault(fault.cure("give another `bd_id`, or none"));
            }
            self.sequence.writers.insert((shim, id), (head.line, Some(self.sequence.tasks.len())));
            // Past the shim's descriptors, one number is as wrong as another.
            if id < TileKind::Shim.limits().descriptors {
                self.sequence.taken.insert((shim, id));
            }
            chain.extend(transfer);
            ids.push(id);
            if !self.cursor.eat("aie.next_bd") {
                break;
            }
            let next = self.cursor.take(Class::Word, "a block")?;
            self.cursor.skip_location().and_then(|()| self.cursor.expect(&format!("{next} :")))?;
        }
        self.cursor
            .expect("aie.end")
            .and_then(|()| self.cursor.skip_location())
            .and_then(|()| self.cursor.expect("}"))?;
        let mut attributes = self.cursor.attributes()?;
        repeats = repeats.or(attributes.count(&mut self.cursor, "repeat_count")?);
        let runs = repeats.unwrap_or(0) + 1;
        let issues_token = attributes.flag(&self.cursor, "issue_token")?;
        attributes.finish(&self.cursor, head.name, "")?;
        if runs > MOST_RUNS {
            self.add_fault(
                Fault::limit(head.line, format!("the task runs {runs} times, and the limit is {MOST_RUNS}"))
                    .cure("start it several times"),
            );
        }
        self.operations_left = self.operations_left.saturating_sub(runs.min(MOST_RUNS) * chain.len());
        let transfers =
            (0..runs.min(MOST_RUNS)).flat_map(|run| chain.iter().map(move |transfer| at_run(transfer, run))).collect();
        if let Some(iterations) = chain
            .iter()
            .filter_map(|part| part.pattern.dimensions.get(3))
            .map(|part| part.size)
            .find(|&size| size > runs)
        {
            let fault = Fault::new(
                Code::Iterations,
                head.line,
                format!("the outermost size is {iterations}, but the task runs only {runs} of those"),
            );
            self.add_fault(fault.cure(format!("set repeat_count = {}", iterations - 1)).warning());
        }
        let task = Task { line: head.line, ..Task::new(Carrier::Fifo(fifo), transfers, ids, issues_token) };
        self.sequence.tasks.push((task, self.design.sequence.len()));
        self.define(head, vec![Value::Task(self.sequence.tasks.len() - 1)])
    }

    fn use_task(&mut self, head: &Head) -> Result<()> {
        self.cursor.expect("(")?;
        let Value::Task(number) = self.value()? else { return Err(self.wrong_value("not a task")) };
        let (task, steps_before) = &self.sequence.tasks[number];
        let task =
            Task { line: head.line, steps_since_written: self.design.sequence.len() - steps_before, ..task.clone() };
        let shim = if let Carrier::Fifo(fifo) = task.carrier { self.shim_of(fifo).map(|(tile, _)| tile) } else { None };
        self.operations_left = self.operations_left.saturating_sub(task.transfers.len());
        if head.name == "aiex.dma_start_task" {
            let mut writers = task.ids.iter().map(|&id| (id, self.sequence.writers[&(shim, id)]));
            let most = TileKind::Shim.limits().descriptors;
            if let Some((id, (line, _))) = writers.find(|&(id, (_, writer))| writer != Some(number) && id < most) {
                let message = format!(
                    "line {line} has written over descriptor {id} of this task, which would now run that transfer"
                );
                self.add_fault(
                    Fault::new(Code::DescriptorReuse, head.line, message)
                        .cure("configure the task again, or use another id"),
                );
            }
            self.design.sequence.push(HostStep::Start(task));
            return self.cursor.expect(")");
        }
        self.sequence.taken.retain(|(holder, id)| *holder != shim || !task.ids.contains(id));
        if head.name == "aiex.dma_await_task" {
            self.design.sequence.push(HostStep::Await(head.line, task.carrier));
            if !task.issues_token {
                self.add_fault(
                    Fault::limit(head.line, "the host waits for a task that issues no token")
                        .cure("give the task `issue_token = true`"),
                );
            }
        }
        self.cursor.expect(")")
    }
}

/// A descriptor's fourth dimension moves on by one with each run of its task.
fn at_run(Transfer { storage, pattern, .. }: &Transfer, run: usize) -> Transfer {
    let (inner, iteration) = pattern.dimensions.split_at(pattern.dimensions.len().min(3));
    let offset = pattern.offset + iteration.first().map_or(0, |dimension| run % dimension.size * dimension.stride);
    Transfer::new(*storage, Pattern::new(offset, inner.to_vec()))
}

fn cure_of(rule: &str) -> &'static str {
    match rule {
        _ if rule.contains("outside the iteration") => {
            "repeat in the outermost dimension, or start the transfer several times"
        }
        _ if rule.starts_with("a size") => "split that dimension in two",
        _ => "split the transfer into several",
    }
}
