//! Reading a function that da4ml generated. Whatever it would not have written is not recognised.

use std::collections::HashMap;
use std::sync::Arc;

use super::graph::{Graph, Node};
use crate::hls::layer::MAX_LEN;
use crate::hls::read::project::Definition;
use crate::num::Format;

/// da4ml nests a few brackets at most.
const MAX_DEPTH: usize = 16;
/// No type has more integer bits.
const MAX_SHIFT: i32 = 512;
/// A table has an entry for each value of its index.
const MAX_INDEX_BITS: u32 = 22;

/// What an expression gives.
#[derive(Clone, Copy)]
enum Operand {
    Node(usize),
    /// It has no type until it is assigned.
    Literal(f64),
}

struct Parser<'a> {
    tokens: &'a [&'a str],
    input_name: &'a str,
    graph: Graph,
    variables: HashMap<&'a str, (usize, Format)>,
    tables: HashMap<&'a str, (Arc<[i128]>, Format)>,
    depth: usize,
}

pub(crate) fn parse(function: &Definition) -> Option<Graph> {
    let ["(", "inp_t", input_name, "[", inputs, "]", ",", "out_t", output_name, "[", outputs, "]", ")"] =
        function.parameters()[..]
    else {
        return None;
    };
    let len = |text: &str| text.parse().ok().filter(|len| (1..=MAX_LEN).contains(len));
    let graph = Graph { inputs: len(inputs)?, nodes: Vec::new(), outputs: Vec::new() };
    let body = function.body();
    let mut parser =
        Parser { tokens: &body, input_name, graph, variables: HashMap::new(), tables: HashMap::new(), depth: 0 };
    while !parser.tokens.is_empty() {
        if parser.eat(output_name) {
            parser.output()?;
        } else if parser.eat("static") {
            parser.table()?;
        } else {
            parser.variable()?;
        }
        parser.expect(";")?;
    }
    (parser.graph.outputs.len() == len(outputs)?).then_some(parser.graph)
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<&'a str> {
        self.tokens.split_off_first().copied()
    }

    fn eat(&mut self, text: &str) -> bool {
        self.tokens.first() == Some(&text) && self.next().is_some()
    }

    fn expect(&mut self, text: &str) -> Option<()> {
        self.eat(text).then_some(())
    }

    fn push(&mut self, node: Node) -> usize {
        self.graph.nodes.push(node);
        self.graph.nodes.len() - 1
    }

    /// A decimal literal with its sign. One that starts with a zero would be octal.
    fn number(&mut self) -> Option<f64> {
        let sign = if self.eat("-") { -1.0 } else { 1.0 };
        let text = self.next()?;
        let is_decimal = matches!(text.as_bytes(), [b'0'] | [b'0', b'.', ..] | [b'1'..=b'9', ..]);
        text.parse::<f64>().ok().filter(|size| is_decimal && size.is_finite()).map(|size| sign * size)
    }

    fn index(&mut self) -> Option<usize> {
        self.expect("[")?;
        let index = self.number().filter(|index| *index >= 0.0 && index.fract() == 0.0)?;
        self.expect("]").map(|()| index as usize)
    }

    fn format(&mut self) -> Option<Format> {
        let end = self.tokens.iter().take(16).position(|&token| token == ">")?;
        let format: Format = self.tokens.split_off(..=end)?.concat().parse().ok()?;
        (!format.is_ap_int()).then_some(format)
    }

    fn assigned(&mut self, operand: Operand, format: Format) -> usize {
        self.push(match operand {
            Operand::Node(node) => Node::Convert(node, format),
            Operand::Literal(real) => Node::Constant(real, format),
        })
    }

    /// `TYPE name = value`
    fn variable(&mut self) -> Option<()> {
        let format = self.format()?;
        let name = self.next()?;
        self.expect("=")?;
        let value = self.expression()?;
        let node = self.assigned(value, format);
        self.variables.insert(name, (node, format)).is_none().then_some(())
    }

    /// `[position] = value`, with the positions in order.
    fn output(&mut self) -> Option<()> {
        self.index().filter(|&position| position == self.graph.outputs.len())?;
        self.expect("=")?;
        let node = match self.expression()? {
            Operand::Node(node) => node,
            Operand::Literal(real) if real == 0.0 => self.push(Node::Constant(real, Format::ufixed(1, 1).ok()?)),
            Operand::Literal(_) => return None,
        };
        self.graph.outputs.push(node);
        Some(())
    }

    /// `const TYPE name[] = {entries}`
    fn table(&mut self) -> Option<()> {
        self.expect("const")?;
        let format = self.format()?;
        let name = self.next()?;
        ["[", "]", "=", "{"].into_iter().try_for_each(|text| self.expect(text))?;
        let mut entries = vec![format.quantize_f64(self.number()?)?];
        while self.eat(",") {
            entries.push(format.quantize_f64(self.number()?)?);
        }
        self.tables.insert(name, (entries.into(), format));
        self.expect("}")
    }

    fn expression(&mut self) -> Option<Operand> {
        self.depth += 1;
        let value = if self.depth > MAX_DEPTH { None } else { self.choice_or_arithmetic() };
        self.depth -= 1;
        value
    }

    fn choice_or_arithmetic(&mut self) -> Option<Operand> {
        let Some(&(value, format)) = self.tokens.first().and_then(|name| self.variables.get(name)) else {
            return self.arithmetic();
        };
        let top_bit = (format.width() - 1).to_string();
        // The least value of one branch, and whether that is the first.
        let (threshold, is_first, len) = match self.tokens[1..] {
            [">", "0", "?", ..] => (format.step(), true, 4),
            ["[", bit, "]", "?", ..] if bit == top_bit && format.is_signed() => (0.0, false, 5),
            ["[", bit, "]", "?", ..] if bit == top_bit => (2f64.powi(format.integer() - 1), true, 5),
            _ => return self.arithmetic(),
        };
        self.tokens = &self.tokens[len..];
        let first = self.node()?;
        self.expect(":")?;
        let second = self.node()?;
        let (then, otherwise) = if is_first { (first, second) } else { (second, first) };
        Some(Operand::Node(self.push(Node::AtLeast { value, threshold, then, otherwise })))
    }

    /// An operand, or two with an operator between them.
    fn arithmetic(&mut self) -> Option<Operand> {
        let left = self.operand()?;
        let (Operand::Node(left), Some(&symbol @ ("+" | "-" | "*"))) = (left, self.tokens.first()) else {
            return Some(left);
        };
        self.next();
        let right = self.node()?;
        Some(Operand::Node(self.push(match symbol {
            "+" => Node::Add(left, right),
            "-" => Node::Subtract(left, right),
            _ => Node::Multiply(left, right),
        })))
    }

    fn node(&mut self) -> Option<usize> {
        if let Operand::Node(node) = self.operand()? { Some(node) } else { None }
    }

    fn operand(&mut self) -> Option<Operand> {
        let is_negated = self.eat("-");
        Some(match (self.unsigned_operand()?, is_negated) {
            (Operand::Node(node), true) => Operand::Node(self.push(Node::Negate(node))),
            (Operand::Literal(real), true) => Operand::Literal(-real),
            (operand, false) => operand,
        })
    }

    fn in_brackets(&mut self) -> Option<Operand> {
        self.expect("(")?;
        let inner = self.expression()?;
        self.expect(")").map(|()| inner)
    }

    fn unsigned_operand(&mut self) -> Option<Operand> {
        let first = *self.tokens.first()?;
        if first.starts_with(|next: char| next.is_ascii_digit()) {
            return self.number().map(Operand::Literal);
        }
        if first.starts_with("ap_") {
            let format = self.format()?;
            let inner = self.in_brackets()?;
            return Some(Operand::Node(self.assigned(inner, format)));
        }
        self.next();
        let node = if let Some(&(node, _)) = self.variables.get(first) {
            return Some(Operand::Node(node));
        } else if first == self.input_name {
            Node::Input(self.index().filter(|&element| element < self.graph.inputs)?)
        } else if first == "bit_shift" {
            self.shift()?
        } else {
            self.lookup(first)?
        };
        Some(Operand::Node(self.push(node)))
    }

    /// `<bits>(value)`
    fn shift(&mut self) -> Option<Node> {
        self.expect("<")?;
        let bits = self.number().filter(|bits| bits.fract() == 0.0 && bits.abs() <= f64::from(MAX_SHIFT))?;
        self.expect(">")?;
        let Operand::Node(value) = self.in_brackets()? else { return None };
        Some(Node::Shift(value, bits as i32))
    }

    /// `[variable.range()]`
    fn lookup(&mut self, table: &str) -> Option<Node> {
        let (entries, format) = self.tables.get(table)?.clone();
        self.expect("[")?;
        let name = self.next()?;
        let &(value, of_value) = self.variables.get(name)?;
        [".", "range", "(", ")", "]"].into_iter().try_for_each(|text| self.expect(text))?;
        // da4ml leaves out the entries at the end that its value cannot reach.
        let size: usize = 1 << Some(of_value.width()).filter(|&bits| bits <= MAX_INDEX_BITS)?;
        let missing = size.saturating_sub(entries.len());
        let entries = if missing > 0 { [&entries[..], &vec![0; missing]].concat().into() } else { entries };
        let index = Format::ufixed(of_value.width(), of_value.integer()).ok()?;
        Some(Node::Lookup { value, index, entries, format })
    }
}
