//! Circuits that a design routes itself, from switch to switch. Each comes down to a flow.

use std::collections::BTreeSet;

use crate::aie::array::Fault;
use crate::aie::device::TileKind;
use crate::aie::mlir::cursor::Head;
use crate::aie::mlir::reader::Reader;
use crate::aie::mlir::switch::{Connections, Pin, SwitchPort};
use crate::aie::mlir::value::Value;
use crate::error::Result;

impl<'a> Reader<'a> {
    /// `aie.switchbox` or `aie.shim_mux`.
    pub fn switchbox(&mut self, head: &Head) -> Result<()> {
        self.require_a_placed_tile(head);
        let tile = self.tile_in_brackets()?;
        let is_on_the_mux = head.name == "aie.shim_mux";
        if is_on_the_mux && tile.kind() != TileKind::Shim {
            self.add_fault(Fault::limit(head.line, format!("`aie.shim_mux` cannot stand on {tile}")));
        }
        self.cursor.expect("{")?;
        while !self.cursor.eat("}") {
            let connect = self.cursor.head()?;
            match connect.name {
                "aie.connect" => {}
                "aie.end" => continue,
                _ => return Err(self.not_supported(&connect, "; give packets an `aie.packet_flow`")),
            }
            let input = Pin { port: self.cursor.expect("<").and_then(|()| self.port_of(tile))?, is_on_the_mux };
            let output = Pin { port: self.cursor.expect(",").and_then(|()| self.port_of(tile))?, is_on_the_mux };
            self.cursor.expect(">").and_then(|()| self.cursor.skip_location())?;
            let line = connect.line;
            if self.symbols.connections.0.insert(output, (input, connect)).is_some() {
                let SwitchPort { bundle, number, .. } = output.port;
                self.add_fault(Fault::limit(
                    line,
                    format!("the output {bundle} {number} of {tile} is connected twice"),
                ));
            }
        }
        self.define(head, vec![Value::Other])
    }

    /// From each end back to its start. A circuit that breaks off carries nothing.
    pub fn follow_circuits(&mut self) {
        let Connections(connections) = std::mem::take(&mut self.symbols.connections);
        let is_an_end = |pin: &Pin| !["North", "South", "West", "East"].contains(&pin.port.bundle);
        for (end, (last_input, connect)) in connections.iter().filter(|(output, _)| is_an_end(output)) {
            let mut input = *last_input;
            let mut seen = BTreeSet::new();
            while let Some((earlier, _)) = input.wired_from().and_then(|output| connections.get(&output))
                && seen.insert(input)
            {
                input = *earlier;
            }
            if is_an_end(&input) {
                self.add_route(connect, [input.port, end.port], None, false);
            }
        }
    }
}
