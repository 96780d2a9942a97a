//! The design's own DMA channels, their names, and the flows between them.

use super::transfer::Site;
use crate::aie::array::{Carrier, Channel, DmaPort, Fault, Line, Packet, Route};
use crate::aie::device::{Release, Tile, TileKind};
use crate::aie::mlir::cursor::{Cursor, Head};
use crate::aie::mlir::reader::Reader;
use crate::aie::mlir::switch::SwitchPort;
use crate::error::{Result, suggestion};

impl<'a> Reader<'a> {
    /// The index of the design's own channel there, which is added if it is new.
    pub(super) fn channel(&mut self, port: DmaPort, line: Line) -> usize {
        if let Some(known) = self.design.channels.iter().position(|channel| channel.port == port) {
            return known;
        }
        let channels = port.tile.kind().limits().channels;
        if port.number >= channels || !self.design.target.has(port.tile) {
            let side = if port.sends { "output" } else { "input" };
            self.add_fault(Fault::limit(
                line,
                format!("there is no {port}: such a tile has {channels} {side} channels, from 0"),
            ));
            // One number is as wrong as another, and a file may have very many.
            if !self.design.channels.is_empty() {
                return 0;
            }
        }
        self.design.channels.push(Channel {
            port,
            name: port.to_string(),
            line,
            tasks: Vec::new(),
            takes_traces: false,
        });
        self.design.channels.len() - 1
    }

    /// Whatever has the channel there, once all FIFOs and flows are declared.
    pub(super) fn site_at(&mut self, port: DmaPort, line: Line) -> Site {
        let design = &self.design;
        let has_an_end_there = |fifo: &usize| {
            let fifo = &design.fifos[*fifo];
            fifo.shared_on.is_none() && fifo.ends().any(|(end, sends)| (end.tile, sends) == (port.tile, port.sends))
        };
        let numbered =
            (0..design.fifos.len()).filter(has_an_end_there).zip(design.free_channels(port.tile, port.sends));
        let owner = numbered.take(port.number.saturating_add(1)).find(|&(_, number)| number == port.number);
        let carrier = match owner {
            Some((fifo, _)) => Carrier::Fifo(fifo),
            None => Carrier::Channel(self.channel(port, line)),
        };
        if matches!(carrier, Carrier::Fifo(_)) && port.tile.kind() != TileKind::Shim {
            let name = self.design.name_of(carrier);
            self.add_fault(
                Fault::limit(line, format!("{port} belongs to `{name}`"))
                    .cure("use a channel that a flow of your own names"),
            );
        }
        Site { carrier, port }
    }

    /// That of an objectFIFO or an `aie.shim_dma_allocation`, with the packet that the latter gives its tasks.
    pub(super) fn site_named(&self, name: &str, at: usize) -> Result<(Site, Option<Packet>)> {
        if let Some(&(channel, packet)) = self.symbols.allocations.get(name) {
            return Ok((Site { carrier: Carrier::Channel(channel), port: self.design.channels[channel].port }, packet));
        }
        let Some(fifo) = self.design.fifos.iter().position(|fifo| fifo.name == name) else {
            let names =
                self.design.fifos.iter().map(|fifo| fifo.name.as_str()).chain(self.symbols.allocations.keys().copied());
            let cause = format_args!("there is no objectFIFO or shim allocation `{name}`{}", suggestion(name, names));
            return Err(self.cursor.error_at(at, cause));
        };
        // A FIFO without a shim is a fault of its own.
        let shim = self.design.fifos[fifo].ends().find(|(end, _)| end.tile.kind() == TileKind::Shim);
        let (tile, sends) = shim.map_or((Tile::shim(0), true), |(end, sends)| (end.tile, sends));
        Ok((Site { carrier: Carrier::Fifo(fifo), port: DmaPort { tile, sends, number: 0 } }, None))
    }

    /// `(%tile, MM2S, 0)`, and any packet after that.
    pub(super) fn port_in_brackets(&mut self) -> Result<(DmaPort, Option<Packet>)> {
        let tile = self.cursor.expect("(").and_then(|()| self.tile())?;
        let sends = self.cursor.expect(",").and_then(|()| self.cursor.direction())?;
        let number = self.cursor.expect(",").and_then(|()| self.cursor.count())?;
        let packet = self.cursor.eat(",").then(|| self.cursor.packet()).transpose()?;
        self.cursor.expect(")").map(|()| (DmaPort { tile, sends, number }, packet))
    }

    pub fn shim_allocation(&mut self, head: &Head) -> Result<()> {
        let name = self.cursor.symbol()?;
        self.declare_symbol(head, name);
        let (port, packet) = if self.cursor.text_at(self.cursor.at + 1).starts_with('%') {
            self.port_in_brackets()?
        } else {
            // The older syntax ends with the column.
            let sends = self.cursor.expect("(").and_then(|()| self.cursor.direction())?;
            let mut next = || self.cursor.expect(",").and_then(|()| self.cursor.count());
            let port = DmaPort { sends, number: next()?, tile: Tile::shim(next()?) };
            self.cursor.expect(")").map(|()| (port, None))?
        };
        self.cursor.attributes()?.finish(&self.cursor, head.name, "")?;
        if port.tile.kind() != TileKind::Shim {
            self.add_fault(Fault::limit(head.line, format!("`{name}` is on {}, which is no shim", port.tile)));
        }
        let channel = self.channel(port, head.line);
        if self.symbols.allocations.values().all(|&(named, _)| named != channel) {
            self.design.channels[channel].name = name.into();
        }
        self.symbols.allocations.insert(name, (channel, packet));
        Ok(())
    }

    fn switch_port(&mut self) -> Result<SwitchPort<'a>> {
        let tile = self.tile()?;
        self.cursor.expect(",").and_then(|()| self.port_of(tile))
    }

    pub(super) fn port_of(&mut self, tile: Tile) -> Result<SwitchPort<'a>> {
        let bundle = self.cursor.case("a kind of port")?;
        let number = self.cursor.expect(":").and_then(|()| self.cursor.count())?;
        Ok(SwitchPort { tile, bundle, number })
    }

    pub fn flow(&mut self, head: &Head) -> Result<()> {
        let from = self.cursor.expect("(").and_then(|()| self.switch_port())?;
        let to = self.cursor.expect(",").and_then(|()| self.switch_port())?;
        self.cursor.expect(")")?;
        self.cursor.attributes()?.finish(&self.cursor, head.name, "")?;
        self.add_route(head, [from, to], None, false);
        Ok(())
    }

    pub fn packet_flow(&mut self, head: &Head) -> Result<()> {
        let id = self.cursor.expect("(").and_then(|()| self.cursor.count())? as u32;
        self.cursor.expect(") {")?;
        let mut sources = Vec::new();
        let mut destinations = Vec::new();
        while !self.cursor.eat("}") {
            let inner = self.cursor.head()?;
            let side = match inner.name {
                "aie.packet_source" => &mut sources,
                "aie.packet_dest" => &mut destinations,
                "aie.end" => continue,
                _ => return Err(self.not_supported(&inner, " in a packet flow")),
            };
            side.push(self.cursor.expect("<").and_then(|()| self.switch_port())?);
            self.cursor.expect(">").and_then(|()| self.cursor.skip_location())?;
        }
        let mut attributes = self.cursor.attributes()?;
        let keeps_header = attributes.read(&mut self.cursor, "keep_pkt_header", Cursor::boolean)?.unwrap_or(false);
        attributes.finish(&self.cursor, head.name, "priority_route")?;
        if id >= Packet::IDS {
            self.add_fault(Fault::limit(head.line, format!("the id {id} does not fit the 5 bits of a header")));
        }
        if sources.is_empty() || destinations.is_empty() {
            self.add_fault(Fault::limit(head.line, "a packet flow needs a source and a destination"));
        }
        if sources.len() > 1 {
            self.add_rule_of(
                Release::V1_3,
                Fault::limit(head.line, "mlir-aie 1.3.1 allows a packet flow only one source"),
            );
        }
        self.spend_operations(sources.len() * destinations.len())?;
        for from in sources {
            destinations.iter().for_each(|&to| self.add_route(head, [from, to], Some(id), keeps_header));
        }
        Ok(())
    }

    pub(super) fn add_route(
        &mut self,
        head: &Head,
        [from, to]: [SwitchPort; 2],
        packet: Option<u32>,
        keeps_header: bool,
    ) {
        self.spend_on_a_search(self.design.routes.len());
        let mut channel =
            |end: SwitchPort, sends| self.channel(DmaPort { tile: end.tile, sends, number: end.number }, head.line);
        match (from.bundle, to.bundle) {
            ("DMA", "DMA") => {
                let route = Route { from: channel(from, true), to: channel(to, false), packet, keeps_header };
                let rival = self.design.routes.iter().find(|other| {
                    let mixes_kinds = other.from == route.from && other.packet.is_some() != packet.is_some();
                    mixes_kinds
                        || (other.to == route.to && other.from != route.from && other.packet.and(packet).is_none())
                });
                if rival.is_some() {
                    let [from, to] = [route.from, route.to].map(|channel| self.design.channels[channel].port);
                    let fault =
                        Fault::limit(head.line, format!("the flow from {from} to {to} shares a port with a circuit"));
                    self.add_fault(fault.cure("use another channel, or make both packet flows"));
                }
                if !self.design.routes.contains(&route) {
                    self.design.routes.push(route);
                }
            }
            ("Trace", "DMA") => {
                let channel = channel(to, false);
                self.design.channels[channel].takes_traces = true;
                self.accept_tracing(head.line);
            }
            // The way of the tokens, which arrive without it here.
            ("TileControl", "South") => {}
            ("DMA", "TileControl") | ("TileControl", "DMA") => self.refuse_later(head, " for control packets"),
            (from, to) => self.refuse_later(head, &format!(" from a `{from}` port to a `{to}` port")),
        }
    }

    pub fn cascade_flow(&mut self, head: &Head) -> Result<()> {
        let [from, to] = self.list("()", Self::tile)?[..] else { return Err(self.error(head, "it needs two tiles")) };
        self.add_cascade(head.line, from, to);
        Ok(())
    }

    /// A cascade exists where the two neighbours' settings face each other.
    pub fn configure_cascade(&mut self, head: &Head) -> Result<()> {
        self.require_a_placed_tile(head);
        let tile = self.cursor.expect("(").and_then(|()| self.tile())?;
        let mut side = || self.cursor.expect(",").and_then(|()| self.cursor.case("a direction"));
        let sides = (side()?, side()?);
        self.cursor.expect(")")?;
        let (("North" | "West", "South" | "East"), TileKind::Core) = (sides, tile.kind()) else {
            self.add_fault(Fault::limit(
                head.line,
                "a cascade is on a core, comes from the north or the west, and goes south or east",
            ));
            return Ok(());
        };
        let Tile { column, row } = tile;
        let source = if sides.0 == "North" {
            Tile { column, row: row + 1 }
        } else {
            Tile { column: column.wrapping_sub(1), row }
        };
        let target = if sides.1 == "South" { Tile { column, row: row - 1 } } else { Tile { column: column + 1, row } };
        for (pair, is_its_output) in [([source, tile], false), ([tile, target], true)] {
            self.places.cascade_ends.insert((pair, is_its_output));
            if self.places.cascade_ends.contains(&(pair, !is_its_output)) {
                self.add_cascade(head.line, pair[0], pair[1]);
            }
        }
        Ok(())
    }

    fn add_cascade(&mut self, line: Line, from: Tile, to: Tile) {
        let goes_south = from.column == to.column && from.row == to.row + 1;
        let goes_east = from.row == to.row && from.column + 1 == to.column;
        let rival = self.design.cascades.iter().find(|&&[source, target]| (source == from) != (target == to));
        let broken = if [from, to].iter().any(|tile| tile.kind() != TileKind::Core) {
            "only cores have a cascade"
        } else if !goes_south && !goes_east {
            "it must go to the neighbour in the south or in the east"
        } else if rival.is_some() {
            "a core has only one input and one output"
        } else {
            self.design.cascades.retain(|&known| known != [from, to]);
            return self.design.cascades.push([from, to]);
        };
        self.add_fault(Fault::limit(line, format!("there can be no cascade from {from} to {to}: {broken}")));
    }
}
