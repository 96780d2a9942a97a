//! Tracing, which changes neither values nor cycles. It is read for a few of its limits, and then left out.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cursor::{Head, integer};
use super::reader::Reader;
use super::trace_events::Events;
use crate::aie::array::{Fault, Line};
use crate::aie::device::TileKind;
use crate::error::Result;
use crate::finding::Code;

const MOST_EVENTS: usize = 8;

impl Reader<'_> {
    pub fn accept_tracing(&mut self, line: Line) {
        if self.faults.iter().all(|fault| fault.code != Code::Trace) {
            let fault = Fault::new(
                Code::Trace,
                line,
                "the design sets up tracing, but bitbeat writes no trace into its buffer",
            );
            self.add_fault(fault.cure("look at the run with --vcd or --html").warning());
        }
    }

    /// An operation of the `aie.trace` family. One with a region ends with that, and any other with its line.
    pub fn trace(&mut self, head: &Head) -> Result<()> {
        self.accept_tracing(head.line);
        let has_a_region = ["aie.trace", "aie.trace.config"].contains(&head.name);
        let mut tile = None;
        if head.name == "aie.trace" && self.cursor.optional_symbol()?.is_some() {
            tile = Some(self.tile_in_brackets()?);
        }
        let ends = if has_a_region { "{" } else { "}" };
        while self.cursor.line_at(self.cursor.at) == head.line && ![ends, ""].contains(&self.cursor.peek()) {
            self.cursor.at += 1;
        }
        if has_a_region {
            let body = self.cursor.skip("{}")?;
            self.check_trace(body..self.cursor.at);
            if let Some(tile) = tile {
                self.check_events(body..self.cursor.at, tile.kind());
            }
        }
        Ok(())
    }

    /// An event stands between angle brackets, as a string or as the case of an enum. So does the number of a slot.
    fn check_events(&mut self, body: Range<usize>, tile: TileKind) {
        let events = Events::of(self.design.target.device, tile);
        let fault = body.filter(|&at| self.cursor.text_at(at) == "<").find_map(|at| {
            let inside = (at + 1..at + 5).map(|at| self.cursor.text_at(at)).take_while(|&text| text != ">");
            let event = inside.collect::<String>();
            if integer(&event).is_some() {
                return None;
            }
            let message = events.fault_of(event.trim_matches('"'))?;
            Some(Fault::limit(self.cursor.line_at(at), message))
        });
        fault.into_iter().for_each(|fault| self.add_fault(fault));
    }

    fn check_trace(&mut self, body: Range<usize>) {
        let mut events = 0;
        let mut slots = BTreeSet::new();
        for at in body {
            let name = self.cursor.text_at(at);
            let line = self.cursor.line_at(at);
            let rest: Vec<_> = (at + 1..at + 16)
                .take_while(|&at| self.cursor.line_at(at) == line)
                .map(|at| self.cursor.text_at(at))
                .collect();
            let number = |position: usize| rest.get(position).and_then(|text| integer(text)).unwrap_or(0);
            let mentions = |event: &str| rest.iter().any(|text| text.contains(event));
            let mut takes_a_slot = |count| (0..count).contains(&number(1)) && slots.insert((name, number(1)));
            let rule = match name {
                "aie.trace.event" => {
                    events += 1;
                    (events > MOST_EVENTS).then_some("a trace unit has 8 events")
                }
                // No port of a switch has more than six channels.
                "aie.trace.port" if rest.get(6) == Some(&"channel") && !(0..6).contains(&number(8)) => {
                    Some("the port has no such channel")
                }
                "aie.trace.combo_event"
                    if number(1) == 2 && !(mentions("COMBO_EVENT_0") && mentions("COMBO_EVENT_1")) =>
                {
                    Some("the combined event of slot 2 is made of those of slots 0 and 1")
                }
                "aie.trace.edge_event" if mentions("EDGE_DETECTION_EVENT") => {
                    Some("an edge cannot be that of another edge")
                }
                "aie.trace.port" => (!takes_a_slot(8)).then_some("a port needs a slot of its own, from 0 to 7"),
                "aie.trace.combo_event" => {
                    (!takes_a_slot(3)).then_some("a combined event needs a slot of its own, from 0 to 2")
                }
                "aie.trace.edge_event" => (!takes_a_slot(2)).then_some("an edge needs a slot of its own, 0 or 1"),
                "aie.trace.packet" => {
                    (!(1..32).contains(&number(2))).then_some("the id of a trace's packets is from 1 to 31")
                }
                "aie.trace.start" | "aie.trace.stop" => (rest.contains(&"broadcast") == rest.contains(&"event"))
                    .then_some("a trace starts and stops by either a broadcast or an event"),
                _ => None,
            };
            rule.into_iter().for_each(|rule| self.add_fault(Fault::limit(line, rule)));
        }
    }
}
