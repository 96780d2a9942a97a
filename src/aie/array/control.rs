//! A core's program as steps. What waits for no lock is one step, however long it is.

use super::{Action, Count, Line, Operand, Port, Statement, statements};

/// Targets are the numbers of steps. One past the last is the end.
pub(crate) enum Step<'a> {
    Acquire {
        port: Port,
        count: usize,
        to: usize,
    },
    Release {
        port: Port,
        count: usize,
    },
    Run(&'a [Statement]),
    /// Begins a loop within so many others, or leaves it out.
    Enter {
        count: Count,
        depth: usize,
        exit: usize,
    },
    Again {
        count: Count,
        depth: usize,
        body: usize,
    },
    Unless {
        condition: Operand,
        target: usize,
    },
    Jump(usize),
}

fn uses_locks(statement: &Statement) -> bool {
    statements(std::slice::from_ref(statement))
        .any(|inner| matches!(inner.action, Action::Acquire { .. } | Action::Release { .. }))
}

pub(crate) fn flatten(body: &[Statement]) -> Vec<(Line, Step<'_>)> {
    let mut steps = Vec::new();
    add(body, 0, &mut steps);
    steps
}

fn add<'a>(body: &'a [Statement], depth: usize, steps: &mut Vec<(Line, Step<'a>)>) {
    for run in body.chunk_by(|a, b| !uses_locks(a) && !uses_locks(b)) {
        let line = run[0].line;
        let here = steps.len();
        // A step whose target is still to come is put in its place afterwards.
        steps.push((line, Step::Run(run)));
        steps[here].1 = match &run[0].action {
            _ if !uses_locks(&run[0]) => continue,
            &Action::Acquire { port, count, to } => Step::Acquire { port, count, to },
            &Action::Release { port, count } => Step::Release { port, count },
            &Action::For(count, ref body) => {
                add(body, depth + 1, steps);
                steps.push((line, Step::Again { count, depth, body: here + 1 }));
                Step::Enter { count, depth, exit: steps.len() }
            }
            Action::If { condition, then, otherwise } => {
                add(then, depth, steps);
                let jump = steps.len();
                steps.push((line, Step::Jump(0)));
                add(otherwise, depth, steps);
                steps[jump].1 = Step::Jump(steps.len());
                Step::Unless { condition: *condition, target: jump + 1 }
            }
            Action::While { before, condition, after } => {
                add(before, depth, steps);
                let test = steps.len();
                steps.push((line, Step::Jump(0)));
                add(after, depth, steps);
                steps.push((line, Step::Jump(here + 1)));
                steps[test].1 = Step::Unless { condition: *condition, target: steps.len() };
                Step::Jump(here + 1)
            }
            _ => continue,
        };
    }
}
