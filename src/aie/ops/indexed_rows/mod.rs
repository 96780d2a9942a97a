//! GET_ROWS, SET_ROWS and ADD_ID, in which a tensor of indices picks rows.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::Value;

use super::binary::add;
use crate::aie::lower::Compute;
use crate::aie::op::elementwise;
use crate::aie::op::{GgmlNode, NodeBuilder, Op, Picked, register};
use crate::aie::view::View;
use crate::error::Result;
use crate::num::Element;

register!(GetRows, SetRows, AddId);

struct GetRows;

impl Op for GetRows {
    fn name(&self) -> &str {
        "GET_ROWS"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require_indices(1)?;
        let [table, indices] = [0, 1].map(|source| node.sources[source].clone());
        if indices.ne[1..] != [table.ne[2], table.ne[3], 1] {
            return Err(node.misfit("the indices need a row for each plane of the first"));
        }
        let element = if table.element.is_integer() { table.element } else { Element::F32 };
        let result = node.new_result(element, [table.ne[0], indices.ne[0], table.ne[2], table.ne[3]])?;
        node.copy_rows([&table, &indices, &result], Picked::Source)?;
        Ok(result)
    }
}

/// Its sources are in the order of GGML's node: the rows, their indices, and the tensor that takes them.
struct SetRows;

impl Op for SetRows {
    fn name(&self) -> &str {
        "SET_ROWS"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        3..=3
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require_indices(1)?;
        let [rows, indices, table] = [0, 1, 2].map(|source| node.sources[source].clone());
        let is_alike = [0, 2, 3].into_iter().all(|dimension| rows.ne[dimension] == table.ne[dimension]);
        let indices_repeat = (2..4).all(|plane| rows.ne[plane].is_multiple_of(indices.ne[plane - 1]));
        if !is_alike || !indices_repeat || indices.ne[0] != rows.ne[1] || indices.ne[3] != 1 {
            return Err(
                node.misfit("they must be [n, rows, p, q], [rows, a divisor of p, a divisor of q] and [n, any, p, q]")
            );
        }
        node.write_to(&table, 0)?;
        // Rows change places, so even a source with the table's own layout must be read first.
        let mut apart =
            |source: View| if source.may_overlap(&table) { node.copied(&source, source.element) } else { Ok(source) };
        let [rows, indices] = [apart(rows)?, apart(indices)?];
        node.copy_rows([&rows, &indices, &table], Picked::Target)?;
        Ok(table)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.writes_a_source();
    }
}

/// It adds to each row of the first source the row of the second that its index picks, or nothing for -1.
struct AddId;

impl Op for AddId {
    fn name(&self) -> &str {
        "ADD_ID"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        3..=3
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require_indices(2)?;
        let [x, table, indices] = [0, 1, 2].map(|source| node.sources[source].clone());
        let [len, used, tokens, _] = x.ne;
        if table.ne != [len, table.ne[1], 1, 1] || indices.ne != [used, tokens, 1, 1] {
            return Err(node.misfit("they must be [n, used, tokens, any], [n, rows] and [used, tokens]"));
        }
        let picked = node.temporary(table.element, [len, used, tokens, 1])?;
        let for_each_token = View { ne: [len, table.ne[1], tokens, 1], nb: [table.nb[0], table.nb[1], 0, 0], ..table };
        node.copy_rows([&for_each_token, &indices, &picked], Picked::SourceOrZeros)?;
        node.sources = vec![x, picked];
        node.source_names = &node.source_names[..1];
        elementwise::build(node, add())
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        elementwise::revive(recipe, self.name(), |[]| add())
    }
}
