//! The locks that a design declares, and their uses.

use super::cursor::{Cursor, Head};
use super::reader::Reader;
use super::value::Value;
use crate::aie::array::{Action, Fault, HostStep, Line, Lock, LockAction, LockUse};
use crate::aie::device::{Device, Tile};
use crate::error::Result;

impl Reader<'_> {
    pub fn declare_lock(&mut self, head: &Head) -> Result<()> {
        /// Far more than all tiles have.
        const MOST_LOCKS: usize = 4096;
        let tile = self.cursor.expect("(").and_then(|()| self.tile())?;
        let id = self.cursor.eat(",").then(|| self.cursor.count()).transpose()?;
        self.cursor.expect(")")?;
        let mut attributes = self.cursor.attributes()?;
        let initial = attributes.count(&mut self.cursor, "init")?.unwrap_or(0);
        let name = attributes
            .text(&mut self.cursor, "sym_name")?
            .or(head.results.first().map(|name| &name[1..]))
            .unwrap_or("a lock");
        attributes.finish(&self.cursor, head.name, "")?;
        if self.design.locks.len() == MOST_LOCKS {
            return Err(self.error(head, format_args!("there are over {MOST_LOCKS} locks")));
        }
        let locks = tile.kind().limits().locks;
        if let Some(id) = id
            .filter(|&id| id >= locks || self.design.locks.iter().any(|lock| (lock.tile, lock.id) == (tile, Some(id))))
        {
            self.add_fault(Fault::limit(
                head.line,
                format!("lock {id} of {tile} is taken, or is not among its {locks}"),
            ));
        }
        let initial = self.lock_value(head.line, initial as i64).max(0);
        self.design.locks.push(Lock { name: name.into(), line: head.line, tile, id, initial });
        self.define(head, vec![Value::Lock(self.design.locks.len() - 1)])
    }

    fn lock_value(&mut self, line: Line, value: i64) -> i32 {
        let most = Device::MAX_LOCK_VALUE as i64;
        if value.unsigned_abs() > most as u64 {
            self.add_fault(Fault::limit(line, format!("the value is {value}, but a lock counts to {most}")));
        }
        value.clamp(-most, most) as i32
    }

    fn lock(&mut self) -> Result<usize> {
        let Value::Lock(lock) = self.value()? else { return Err(self.wrong_value("not a lock")) };
        Ok(lock)
    }

    /// `None` for an acquire that is turned off.
    pub fn lock_use(&mut self, head: &Head) -> Result<Option<LockUse>> {
        let lock = self.cursor.expect("(").and_then(|()| self.lock())?;
        let action = match self.cursor.expect(",").and_then(|()| self.cursor.case("an action"))? {
            "Acquire" => LockAction::AcquireEqual,
            "AcquireGreaterEqual" => LockAction::AcquireAtLeast,
            "Release" => LockAction::Release,
            _ => return Err(self.wrong_value("not `Acquire`, `AcquireGreaterEqual` or `Release`")),
        };
        let value = if self.cursor.eat(",") { self.constant()? } else { 1 };
        if self.cursor.eat(",") && self.cursor.case("`Blocking`")? != "Blocking" {
            return Err(self.not_supported(head, " unless it blocks"));
        }
        self.cursor.expect(")")?;
        let mut attributes = self.cursor.attributes()?;
        let is_enabled = attributes.read(&mut self.cursor, "acq_en", Cursor::boolean)?.unwrap_or(true);
        attributes.finish(&self.cursor, head.name, "")?;
        // The hardware tells the two acquires apart by the sign.
        let used = match (action, self.lock_value(head.line, value)) {
            (LockAction::AcquireEqual, value @ ..0) => {
                LockUse { lock, action: LockAction::AcquireAtLeast, value: -value }
            }
            (LockAction::AcquireAtLeast, value @ ..=0) => {
                LockUse { lock, action: LockAction::AcquireEqual, value: -value }
            }
            (action, value) => LockUse { lock, action, value },
        };
        Ok((is_enabled || !used.acquires()).then_some(used))
    }

    pub fn use_lock_in_a_core(&mut self, head: &Head) -> Result<()> {
        let (Some(used), Some(core)) = (self.lock_use(head)?, &self.core) else { return Ok(()) };
        let Lock { name, tile: home, .. } = &self.design.locks[used.lock];
        if !core.tile.reaches(*home) {
            let fault = Fault::limit(head.line, format!("{} cannot reach `{name}` on {home}", core.tile));
            self.add_fault(fault.cure("put it on the core's own tile, or on that to its north, south or west"));
        }
        self.has_acquired |= used.acquires();
        self.emit(head, Action::UseLock(used));
        Ok(())
    }

    pub fn set_lock(&mut self, head: &Head) -> Result<()> {
        let lock = self.cursor.expect("(").and_then(|()| self.lock())?;
        let value = self.cursor.expect(",").and_then(|()| self.count())?;
        self.set_lock_to(head.line, lock, value);
        self.cursor.expect(")")
    }

    pub fn set_lock_to(&mut self, line: Line, lock: usize, value: usize) {
        let value = self.lock_value(line, value as i64);
        self.add_step(HostStep::SetLock(line, LockUse { lock, action: LockAction::Set, value }));
    }

    /// The lock that a register means. One that nothing declares starts at 0.
    pub fn lock_at(&mut self, head: &Head, tile: Tile, id: usize) -> Result<usize> {
        let locks = &self.design.locks;
        if let Some(declared) = locks.iter().position(|lock| (lock.tile, lock.id) == (tile, Some(id))) {
            return Ok(declared);
        }
        if self.has_a_fifo_on(tile) || locks.iter().any(|lock| (lock.tile, lock.id) == (tile, None)) {
            return Err(
                self.not_supported(head, &format!(" on lock {id} of {tile}, since the compiler numbers locks there"))
            );
        }
        self.design.locks.push(Lock {
            name: format!("lock {id} of {tile}"),
            line: head.line,
            tile,
            id: Some(id),
            initial: 0,
        });
        Ok(self.design.locks.len() - 1)
    }
}
