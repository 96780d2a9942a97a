//! The registers and the wires of a datapath, as Verilog.
//!
//! An unrolled layer has several lines for each weight. They are kept as plain text, since a template's context would
//! take twenty times their size.

use crate::num::Shape;

#[derive(Clone, Default)]
struct Stage {
    registers: String,
    /// The body of the `always` block that loads the registers.
    loads: String,
    wires: String,
}

pub(super) struct Pipeline(Vec<Stage>);

fn type_of(shape: Shape) -> String {
    format!("{}[{}:0]", if shape.signed { "signed " } else { "" }, shape.width() - 1)
}

impl Pipeline {
    pub fn new(stages: usize) -> Self {
        Self(vec![Stage::default(); stages])
    }

    pub fn add_register(&mut self, stage: usize, shape: Shape, name: &str, value: &str) {
        self.0[stage].registers += &format!("    reg {} {name};\n", type_of(shape));
        self.0[stage].loads += &format!("        {name} <= {value};\n");
    }

    pub fn add_wire(&mut self, stage: usize, shape: Shape, name: &str, value: &str) {
        self.0[stage].wires += &format!("    wire {} {name} = {value};\n", type_of(shape));
    }

    pub fn has_registers(&self) -> bool {
        self.0.iter().any(|stage| !stage.registers.is_empty())
    }

    /// The text of a module with these stages between its `start` and its `end`.
    pub fn between(self, start: String, end: String) -> String {
        let mut parts = vec![start];
        for Stage { registers, loads, wires } in self.0 {
            if !registers.is_empty() {
                parts.extend([registers, "    always @(posedge clk) begin\n".into(), loads, "    end\n".into()]);
            }
            parts.extend([wires, "\n".into()]);
        }
        parts.push(end);
        // Each part is freed as soon as it is copied.
        let mut text = String::new();
        for part in parts {
            text.reserve_exact(part.len());
            text += &part;
        }
        text
    }
}
