//! A core's program as steps. What waits for nothing is one step, however long it is.

use super::{Action, Call, Callee, Compiled, Count, Line, LockUse, Operand, Port, Statement, statements};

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
    UseLock(LockUse),
    Cascade {
        puts: bool,
        first: usize,
        lane_bytes: usize,
    },
    /// A call that may use the cascade.
    Call(&'a Call, &'a Compiled),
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

fn may_wait(statement: &Statement) -> bool {
    statements(std::slice::from_ref(statement)).any(|inner| match &inner.action {
        Action::Acquire { .. } | Action::Release { .. } | Action::UseLock(_) | Action::Cascade { .. } => true,
        Action::Call(Call { callee: Callee::Compiled(compiled), .. }) => compiled.has_cascade,
        _ => false,
    })
}

pub(crate) fn flatten(body: &[Statement]) -> Vec<(Line, Step<'_>)> {
    let mut steps = Vec::new();
    add(body, 0, &mut steps);
    steps
}

fn add<'a>(body: &'a [Statement], depth: usize, steps: &mut Vec<(Line, Step<'a>)>) {
    for run in body.chunk_by(|a, b| !may_wait(a) && !may_wait(b)) {
        let line = run[0].line;
        let here = steps.len();
        // A step whose target is still to come is put in its place afterwards.
        steps.push((line, Step::Run(run)));
        steps[here].1 = match &run[0].action {
            _ if !may_wait(&run[0]) => continue,
            &Action::Acquire { port, count, to } => Step::Acquire { port, count, to },
            &Action::Release { port, count } => Step::Release { port, count },
            &Action::UseLock(used) => Step::UseLock(used),
            &Action::Cascade { puts, first, lane_bytes } => Step::Cascade { puts, first, lane_bytes },
            Action::Call(call @ Call { callee: Callee::Compiled(compiled), .. }) => Step::Call(call, compiled),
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
