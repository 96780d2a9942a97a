//! The tasks that the host's sequence gives to DMA channels, and its waits for them.

use std::collections::HashMap;

use super::descriptor::{Block, Chain, Descriptor};
use super::transfer::{Site, at_run};
use crate::aie::array::{Carrier, Dimension, DmaPort, Fault, HostStep, Line, Packet, Task};
use crate::aie::device::{Tile, WORD};
use crate::aie::mlir::cursor::{Cursor, Head};
use crate::aie::mlir::declared::{Configured, Writer};
use crate::aie::mlir::lexer::Class;
use crate::aie::mlir::reader::Reader;
use crate::aie::mlir::value::Value;
use crate::error::Result;
use crate::finding::Code;

impl<'a> Reader<'a> {
    /// A channel that takes traces stays idle, so the host neither starts it nor waits for it.
    pub(super) fn takes_traces(&self, carrier: Carrier) -> bool {
        matches!(carrier, Carrier::Channel(channel) if self.design.channels[channel].takes_traces)
    }

    pub(super) fn start(&mut self, task: Task) {
        if !self.takes_traces(task.carrier) && !task.transfers.is_empty() {
            self.add_step(HostStep::Start(task));
        }
    }

    fn await_token(&mut self, line: Line, carrier: Carrier) {
        if !self.takes_traces(carrier) {
            self.add_step(HostStep::Await(line, carrier));
        }
    }

    pub fn memcpy(&mut self, head: &Head) -> Result<()> {
        self.cursor.expect("(")?;
        // The oldest syntax starts with a column and a row, which mean nothing.
        while self.cursor.is(Class::Number) {
            self.cursor.count().and_then(|_| self.cursor.expect(","))?;
        }
        let (storage, first_byte, of) = self.storage()?;
        let offsets = self.list("[]", Self::count)?;
        let sizes = self.list("[]", Self::count)?;
        let mut strides = self.list("[]", Self::count)?;
        if strides.len() == 3 {
            self.sees_oldest_syntax(head.line, "`dma_memcpy_nd` needs four strides");
            strides.push(1);
        }
        if [&offsets, &sizes, &strides].iter().any(|list| list.len() != 4) {
            return Err(self.error(head, "it needs four offsets, four sizes and four strides"));
        }
        let packet = self
            .cursor
            .eat(",")
            .then(|| self.cursor.expect("packet =").and_then(|()| self.cursor.packet()))
            .transpose()?;
        self.cursor.expect(")")?;
        let mut attributes = self.cursor.attributes()?;
        let id = attributes.count(&mut self.cursor, "id")?;
        let issues_token = attributes.flag(&self.cursor, "issue_token")?;
        let metadata = attributes.read(&mut self.cursor, "metadata", |cursor| Ok((cursor.symbol()?, cursor.at - 1)))?;
        let (id, (name, at)) = id.zip(metadata).ok_or_else(|| self.error(head, "it needs `id` and `metadata`"))?;
        let burst_length = attributes.count(&mut self.cursor, "burst_length")?.unwrap_or(0);
        let first = self.offset_parameter(head, &mut attributes)?;
        attributes.finish(&self.cursor, head.name, "axcache")?;
        let stated = self.cursor.expect(":").and_then(|()| self.cursor.view_type())?;
        self.agree(head, &of, &stated)?;
        if of.element.bytes() > WORD {
            let fault = Fault::limit(head.line, format!("`dma_memcpy_nd` takes elements of up to 32 bits, not {of}"));
            self.add_fault(fault.cure("type the buffer as twice as many i32"));
        }

        let descriptor = Descriptor {
            line: head.line,
            storage,
            first_byte,
            len: of.len(),
            of,
            offset: offsets
                .iter()
                .zip(&strides)
                .map(|(offset, stride)| offset * stride)
                .fold(first, usize::saturating_add),
            dimensions: sizes.into_iter().zip(strides).map(|(size, stride)| Dimension { size, stride }).collect(),
            padding: Vec::new(),
            id: None,
            next_id: None,
            burst_length,
            packet,
            acquire: None,
            release: None,
        };
        let (site, _) = self.site_named(name, at)?;
        if let Some(transfer) = self.transfer(&descriptor, site, true) {
            self.write_descriptor(site.port.tile, id, head.line, None);
            // What comes from the array always issues a token.
            let task = Task::new(site.carrier, vec![transfer], vec![id], issues_token || !site.port.sends);
            self.start(Task { line: head.line, ..task });
        }
        Ok(())
    }

    pub fn dma_wait(&mut self, head: &Head) -> Result<()> {
        let mut attributes = self.cursor.attributes()?;
        let symbol = attributes.read(&mut self.cursor, "symbol", |cursor| Ok((cursor.symbol()?, cursor.at - 1)))?;
        let (name, at) = symbol.ok_or_else(|| self.error(head, "it needs a `symbol`"))?;
        self.await_token(head.line, self.site_named(name, at)?.0.carrier);
        attributes.finish(&self.cursor, head.name, "")
    }

    pub fn sync(&mut self, head: &Head) -> Result<()> {
        let fields = if self.cursor.peek() == "(" {
            let fields = self.list("()", Self::count)?;
            self.cursor.expect(":").and_then(|()| self.cursor.types()).map(|_| fields)?
        } else {
            let mut attributes = self.cursor.attributes()?;
            let keys = ["column", "row", "direction", "channel", "column_num", "row_num"];
            keys.iter().filter_map(|key| attributes.count(&mut self.cursor, key).transpose()).collect::<Result<_>>()?
        };
        let [first_column, first_row, direction @ (0 | 1), number, columns @ 1..=64, rows @ 1..=64] = fields[..] else {
            return Err(self
                .error(head, "it needs a tile, a direction of 0 or 1, a channel, and from 1 to 64 columns and rows"));
        };
        self.spend_operations(columns * rows)?;
        for column in first_column..first_column.saturating_add(columns) {
            for row in first_row..first_row.saturating_add(rows) {
                let port = DmaPort { tile: Tile { column, row }, sends: direction == 1, number };
                let site = self.site_at(port, head.line);
                self.await_token(head.line, site.carrier);
            }
        }
        Ok(())
    }

    /// The channel of an operation whose name may end in `_for`.
    fn site(&mut self, head: &Head) -> Result<(Site, Option<Packet>)> {
        if head.name.ends_with("_for") {
            let name = self.cursor.symbol()?;
            return self.site_named(name, self.cursor.at - 1);
        }
        let (port, packet) = self.port_in_brackets()?;
        Ok((self.site_at(port, head.line), packet))
    }

    /// `dma_configure_task` and `dma_configure_task_for`.
    pub fn configure_task(&mut self, head: &Head) -> Result<()> {
        let (site, packet) = self.site(head)?;
        let repeat = |reader: &mut Self| reader.count().and_then(|count| reader.cursor.expect(": i32").map(|()| count));
        let repeats = self.cursor.eat("repeat").then(|| repeat(self)).transpose()?;
        self.scopes.push(HashMap::new());
        let blocks = self.blocks(None)?;
        self.scopes.pop();
        let task = self.add_task(head, site, packet, repeats, &blocks)?;
        self.define(head, vec![Value::Task(task)])
    }

    pub fn declare_chain(&mut self, head: &Head) -> Result<()> {
        let name = self.cursor.symbol()?;
        let chain = self.function()?;
        if chain.body.is_none() || self.symbols.chains.insert(name, chain).is_some() {
            return Err(self.error(head, format_args!("`{name}` has no body, or is declared twice")));
        }
        Ok(())
    }

    /// `dma_start_bd_chain` and `dma_start_bd_chain_for`.
    pub fn start_chain(&mut self, head: &Head) -> Result<()> {
        let name = self.cursor.symbol()?;
        let chain = self.symbols.chains.get(name).cloned().ok_or_else(|| self.wrong_value("no `aie.bd_chain`"))?;
        let values = self.list("()", Self::value)?;
        let types = self.cursor.expect(":").and_then(|()| self.cursor.list("()", Cursor::any_type))?;
        self.agree(head, &values.len(), &chain.parameters.len())?;
        types.iter().zip(&chain.parameters).try_for_each(|(given, (_, wanted))| self.agree(head, wanted, given))?;
        self.cursor.expect(if head.name.ends_with("_for") { "for" } else { "on" })?;
        let (site, packet) = self.site(head)?;

        let back = std::mem::replace(&mut self.cursor.at, chain.body.unwrap_or_default());
        self.scopes.push(chain.parameters.iter().map(|&(name, _)| name.into()).zip(values).collect());
        let blocks = self.blocks(None)?;
        self.scopes.pop();
        self.cursor.at = back;
        let task = self.add_task(head, site, packet, None, &blocks)?;
        self.start_task(head.line, task)?;
        self.define(head, vec![Value::Task(task)])
    }

    /// From the attributes on. Returns the number of the task.
    fn add_task(
        &mut self,
        head: &Head,
        site: Site,
        packet: Option<Packet>,
        repeats: Option<usize>,
        blocks: &[Block],
    ) -> Result<usize> {
        let mut attributes = self.cursor.attributes()?;
        let runs = repeats.or(attributes.count(&mut self.cursor, "repeat_count")?).unwrap_or(0) + 1;
        let issues_token = attributes.flag(&self.cursor, "issue_token")?;
        attributes.finish(&self.cursor, head.name, "")?;
        // Nothing can branch to the first block, so a chain that loops starts after it.
        let blocks = match blocks {
            [entry, rest @ ..]
                if entry.descriptor.is_none() && rest.first().is_some_and(|first| entry.next == Some(first.label)) =>
            {
                rest
            }
            _ => blocks,
        };
        if head.name == "aiex.dma_configure_task_for" && blocks.iter().any(|block| !block.locks.is_empty()) {
            let fault = Fault::limit(head.line, "`aie.use_lock` cannot stand in `dma_configure_task_for`");
            self.add_fault(fault.cure("use `dma_configure_task`"));
        }
        let chain = Chain::from(0, blocks)
            .ok_or_else(|| self.not_supported(head, " with a next descriptor that is not one of its own"))?;
        if let Some((_, block)) = blocks.iter().enumerate().find(|(index, _)| !chain.blocks.contains(index)) {
            self.add_fault(Fault::limit(
                block.line,
                "each block of a task needs an `aie.dma_bd`, and must be a part of its chain",
            ));
        }

        let number = self.sequence.tasks.len();
        let mut transfers = Vec::new();
        let descriptors: Vec<_> = chain.blocks.iter().filter_map(|&block| blocks[block].descriptor.as_ref()).collect();
        for &descriptor in &descriptors {
            let descriptor = Descriptor { packet: descriptor.packet.or(packet), ..descriptor.clone() };
            self.check_in_a_task(head, &descriptor, runs);
            transfers.extend(self.transfer(&descriptor, site, true));
        }
        let ids = self.take_ids(site.port, &Vec::from_iter(descriptors.iter().map(|it| it.id)), head.line);
        ids.iter().for_each(|&id| self.write_descriptor(site.port.tile, id, head.line, Some(number)));
        let iterates =
            transfers.iter().any(|transfer| transfer.pattern.dimensions.get(3).is_some_and(|it| it.size > 1));
        if iterates && chain.loops_to.is_some() {
            return Err(self.not_supported(head, " with a fourth dimension in a chain that loops"));
        }
        let runs = if chain.loops_to.is_some() { 1 } else { self.limited_runs(head.line, runs) };
        let task =
            Task { line: head.line, loops_to: chain.loops_to, ..Task::new(site.carrier, transfers, ids, issues_token) };
        self.sequence.tasks.push(Configured { task, tile: site.port.tile, runs, runs_so_far: 0 });
        Ok(number)
    }

    fn check_in_a_task(&mut self, head: &Head, descriptor: &Descriptor, runs: usize) {
        let covered = descriptor.covered(3);
        let line = descriptor.line;
        if covered != descriptor.len {
            let message = format!("the length is {}, but the three innermost sizes make {covered}", descriptor.len);
            self.add_fault(if descriptor.padding.is_empty() {
                Fault::limit(line, message)
            } else {
                Fault::new(Code::Pattern, line, message)
            });
        }
        if descriptor.acquire.is_some() != descriptor.release.is_some() {
            self.add_fault(Fault::limit(
                line,
                "a descriptor of a task needs both an acquire and a release, or neither",
            ));
        }
        if let [Dimension { size: iterations, .. }, _, _, _] = descriptor.dimensions[..]
            && iterations > runs
        {
            let message = format!("the outermost size is {iterations}, but the task runs only {runs} of those");
            let fault = Fault::new(Code::Iterations, head.line, message);
            self.add_fault(fault.cure(format!("set repeat_count = {}", iterations - 1)).warning());
        }
    }

    fn start_task(&mut self, line: Line, number: usize) -> Result<()> {
        let configured = &mut self.sequence.tasks[number];
        let runs = configured.runs_so_far..configured.runs_so_far + configured.runs;
        configured.runs_so_far = runs.end;
        let tile = configured.tile;
        let task = configured.task.clone();
        self.spend_operations(runs.len() * task.transfers.len())?;
        let transfers = runs.flat_map(|run| task.transfers.iter().map(move |transfer| at_run(transfer, run))).collect();
        let mut writers = task.ids.iter().map(|&id| (id, self.sequence.writers[&(tile, id)]));
        if let Some((id, Writer { line: writer, .. })) = writers.find(|(_, writer)| writer.task != Some(number)) {
            let message = format!(
                "line {writer} has written over descriptor {id} of this task, which would now run that transfer"
            );
            self.add_fault(
                Fault::new(Code::DescriptorReuse, line, message).cure("configure the task again, or use another id"),
            );
        }
        self.start(Task { line, transfers, steps_since_written: self.steps_since_written(tile, &task), ..task });
        Ok(())
    }

    /// `dma_start_task`, `dma_await_task` and `dma_free_task`.
    pub fn use_task(&mut self, head: &Head) -> Result<()> {
        self.cursor.expect("(")?;
        let Value::Task(number) = self.value()? else { return Err(self.wrong_value("not a task")) };
        if head.name == "aiex.dma_start_task" {
            self.start_task(head.line, number)?;
            return self.cursor.expect(")");
        }
        let Configured { task, tile, .. } = &self.sequence.tasks[number];
        self.sequence.taken.retain(|(holder, id)| holder != tile || !task.ids.contains(id));
        let Task { carrier, issues_token, .. } = *task;
        if head.name == "aiex.dma_await_task" {
            self.await_token(head.line, carrier);
            if !issues_token {
                let fault = Fault::limit(head.line, "the host waits for a task that issues no token");
                self.add_fault(fault.cure("give the task `issue_token = true`"));
            }
        }
        self.cursor.expect(")")
    }
}
