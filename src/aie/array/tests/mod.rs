//! Small designs written by hand: what objectFIFOs and DMA patterns do, and each limit of the device.

mod errors;
mod iron;
mod single_cores;
mod whole_arrays;

use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::aie::device::{Device, DramPace, Pace, WORD};

/// Adds its first arguments word by word into its last.
struct Add;

impl Kernel for Add {
    fn inputs(&self) -> usize {
        1
    }

    fn cycles(&self, _: &[usize]) -> Option<u64> {
        Some(1000)
    }

    fn run(&self, _: &[usize], arguments: &mut [Vec<u8>], _: &mut Losses) {
        let (sum, terms) = arguments.split_last_mut().unwrap();
        (0..sum.len()).step_by(WORD).for_each(|at| sum[at] = terms.iter().map(|term| term[at]).sum());
    }
}

const SHIM: Tile = Tile { column: 0, row: 0 };
const MEMORY: Tile = Tile { column: 0, row: 1 };
const CORE: Tile = Tile { column: 0, row: 2 };

fn fifo(name: &str, words: usize, from: Tile, to: &[Tile]) -> Fifo {
    Fifo::new(name.into(), words, End::new(from, 2), to.iter().map(|&tile| End::new(tile, 2)).collect())
}

fn pattern(dimensions: &[(usize, usize)]) -> Pattern {
    Pattern::new(0, dimensions.iter().map(|&(size, stride)| Dimension { size, stride }).collect())
}

fn link(inputs: &[usize], outputs: &[usize], parts: &[usize]) -> Link {
    Link { line: 0, inputs: inputs.into(), outputs: outputs.into(), parts: parts.into() }
}

fn start(fifo: usize, buffer: usize, pattern: Pattern) -> HostStep {
    let transfers = vec![Transfer::new(Storage::Host(buffer), pattern)];
    HostStep::Start(Task::new(Carrier::Fifo(fifo), transfers, vec![buffer], true))
}

/// Each trip holds `held` objects of `from` and of `to`, in the registers from 0 on. It makes the
/// calls on those, and releases `released` of each.
fn looping(
    tile: Tile,
    [from, to]: [usize; 2],
    [held, released]: [[usize; 2]; 2],
    calls: Vec<(Callee, Vec<usize>)>,
    trips: usize,
) -> Core {
    let ports = [Port { fifo: from, produces: false }, Port { fifo: to, produces: true }];
    let acquires = [0, 1].map(|side| Action::Acquire { port: ports[side], count: held[side], to: side * held[0] });
    let call = |(callee, registers): (_, Vec<_>)| {
        let memories = registers.into_iter().map(Operand::Register).collect();
        Action::Call(Call { name: String::new(), memories, numbers: Vec::new(), cycles: None, callee })
    };
    let releases = [0, 1].map(|side| Action::Release { port: ports[side], count: released[side] });
    let statement = |action| Statement { line: 0, action };
    let index = held[0] + held[1];
    let trip = acquires.into_iter().chain(calls.into_iter().map(call)).chain(releases).map(statement).collect();
    Core {
        registers: index + 1,
        body: vec![statement(Action::For(Count::up_to(index, trips as i64), trip))],
        ..Core::new(tile)
    }
}

/// Each trip holds `window` objects of `from`, adds them into one of `to`, and moves on by one.
fn core(tile: Tile, from: usize, to: usize, window: usize, trips: usize) -> Core {
    looping(
        tile,
        [from, to],
        [[window, 1], [1, 1]],
        vec![(Callee::Native(Rc::new(Add)), (0..=window).collect())],
        trips,
    )
}

/// With streams at their full rate, and a DRAM that keeps up.
fn ideal(device: Device) -> Target {
    Target {
        pace: Pace {
            word_parts: Pace::PARTS / device.stream_words() as u64,
            dram: DramPace { read_parts: 0, write_parts: 0, run_parts: 0 },
        },
        ..Target::whole(device)
    }
}

/// The host sends `sent` words into the first FIFO, and awaits `received` from the last.
fn design(fifos: Vec<Fifo>, cores: Vec<Core>, sent: usize, received: usize) -> ArrayDesign {
    let last = fifos.len() - 1;
    let sequence = vec![
        start(0, 0, Pattern::linear(0, sent)),
        start(last, 1, Pattern::linear(0, received)),
        HostStep::Await(0, Carrier::Fifo(last)),
    ];
    ArrayDesign {
        fifos,
        cores,
        buffers: vec![0..sent, sent..sent + received],
        sequence,
        ..ArrayDesign::new(ideal(Device::Npu1))
    }
}

fn through_one_core(words: usize, objects: usize) -> ArrayDesign {
    let fifos = vec![fifo("in", words, SHIM, &[CORE]), fifo("out", words, CORE, &[SHIM])];
    design(fifos, vec![core(CORE, 0, 1, 1, objects)], words * objects, words * objects)
}

fn forward(words_in: usize, words_out: usize, sent: usize, received: usize) -> ArrayDesign {
    let fifos = vec![fifo("in", words_in, SHIM, &[MEMORY]), fifo("out", words_out, MEMORY, &[SHIM])];
    ArrayDesign { links: vec![link(&[0], &[1], &[])], ..design(fifos, Vec::new(), sent, received) }
}

/// The input's words count from 1. Returns the output's.
fn run(design: &ArrayDesign) -> (Vec<u8>, Run) {
    let Checked { hardware, faults, .. } = check(design);
    assert_eq!(faults, []);
    let word = |at: usize| [if design.buffers[0].contains(&at) { (at as u8).wrapping_add(1) } else { 0 }, 0, 0, 0];
    let memory = RefCell::new(Memory::known((0..design.buffers[1].end).flat_map(word).collect()));
    let run = simulate(design, &hardware, &memory, Mode::RUN).unwrap();
    (memory.take().bytes.into_iter().step_by(WORD).skip(design.buffers[1].start).collect(), run)
}

#[test]
fn acquires_are_cumulative_so_a_window_slides() {
    let mut design = through_one_core(1, 6);
    design.fifos[0].consumers[0].depth = 3;
    design.cores = vec![core(CORE, 0, 1, 3, 4)];
    design.sequence[1] = start(1, 1, Pattern::linear(0, 4));
    assert_eq!(run(&design).0[..4], [1 + 2 + 3, 2 + 3 + 4, 3 + 4 + 5, 4 + 5 + 6]);
}

#[test]
fn a_producer_may_fill_several_objects_at_once() {
    let mut design = through_one_core(1, 4);
    let crosswise = [[0, 3], [1, 2]].map(|registers| (Callee::Native(Rc::new(Add)), registers.to_vec()));
    design.cores = vec![looping(CORE, [0, 1], [[2, 2]; 2], crosswise.into(), 2)];
    assert_eq!(run(&design).0, [2, 1, 4, 3]);
}

#[test]
fn a_second_buffer_hides_the_transfer_behind_the_kernel() {
    let cycles_each = |depth, device| {
        let [short, long] = [10, 20].map(|objects| {
            let mut design = ArrayDesign { target: ideal(device), ..through_one_core(320, objects) };
            design.fifos[0].consumers[0].depth = depth;
            run(&design).1.cycles
        });
        (long - short) / 10
    };
    // The kernel, four locks of two cycles, and the loop.
    assert_eq!(cycles_each(2, Device::Npu1), 1009);
    // Alone, a buffer is filled only between calls, at one word a cycle or two. That hides the last lock and the loop.
    assert_eq!([cycles_each(1, Device::Npu1), cycles_each(1, Device::Npu2)], [1007 + 320, 1007 + 160]);
}

#[test]
fn a_forward_may_change_the_size_of_objects() {
    assert_eq!(run(&forward(4, 2, 8, 8)).0, [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(run(&forward(2, 4, 8, 8)).0, [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn a_memory_tile_transposes_and_pads() {
    let mut design = forward(6, 15, 6, 15);
    design.fifos[1].producer.pattern = Some(Pattern { padding: vec![(1, 0), (0, 2)], ..pattern(&[(2, 3), (3, 1)]) });
    assert_eq!(run(&design).0, [0, 1, 4, 0, 2, 5, 0, 3, 6, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_consumers_pattern_is_the_order_of_its_writing() {
    let mut design = through_one_core(6, 1);
    design.fifos[0].consumers[0].pattern = Some(pattern(&[(2, 3), (3, 1)]));
    assert_eq!(run(&design).0, [1, 3, 5, 2, 4, 6]);
}

#[test]
fn split_and_join_take_the_parts_in_order_and_a_broadcast_reaches_all() {
    let cores = [CORE, Tile::core(0, 1)];
    let fifos = vec![
        fifo("in", 3, SHIM, &[MEMORY]),
        fifo("a", 1, MEMORY, &cores[..1]),
        fifo("b", 2, MEMORY, &cores[1..]),
        fifo("c", 1, cores[0], &[MEMORY]),
        fifo("d", 2, cores[1], &[MEMORY]),
        fifo("out", 3, MEMORY, &[SHIM]),
    ];
    let mut split = design(fifos, vec![core(cores[0], 1, 3, 1, 2), core(cores[1], 2, 4, 1, 2)], 6, 6);
    split.links = vec![link(&[0], &[1, 2], &[1, 2]), link(&[4, 3], &[5], &[2, 1])];
    assert_eq!(run(&split).0, [2, 3, 1, 5, 6, 4]);

    let fifos = vec![
        fifo("in", 1, SHIM, &cores),
        fifo("c", 1, cores[0], &[MEMORY]),
        fifo("d", 1, cores[1], &[MEMORY]),
        fifo("out", 2, MEMORY, &[SHIM]),
    ];
    let mut broadcast = design(fifos, vec![core(cores[0], 0, 1, 1, 3), core(cores[1], 0, 2, 1, 3)], 3, 6);
    broadcast.links = vec![link(&[1, 2], &[3], &[1, 1])];
    assert_eq!(run(&broadcast).0, [1, 1, 2, 2, 3, 3]);
}

#[test]
fn a_starved_fifo_is_a_deadlock() {
    assert_eq!(run(&through_one_core(2, 3)).1.faults, []);
    let mut design = through_one_core(2, 3);
    design.sequence[0] = start(0, 0, Pattern::linear(0, 4));
    let deadlock = run(&design).1.faults[0].to_string();
    assert!(deadlock.contains("core_0_2 expects object 3 of `in`, but 2 were sent"), "{deadlock}");
}

#[test]
fn each_broken_limit_names_the_tile_the_limit_and_its_users() {
    fn send(design: &mut ArrayDesign, dimensions: &[(usize, usize)]) {
        design.buffers[0].end = 1 << 30;
        design.sequence[0] = start(0, 0, pattern(dimensions));
    }
    type Change = fn(&mut ArrayDesign);
    let cases: [(Change, &str); 15] = [
        (
            |design| {
                design.locals = vec![Local { name: "a buffer".into(), tile: CORE, initial: Memory::unwritten(64_500) }]
            },
            "core_0_2 needs 65556 bytes of memory but has 65536: in 16, out 16, a buffer 64500, the stack 1024",
        ),
        (
            |design| design.fifos.extend(["x", "y"].map(|name| fifo(name, 1, SHIM, &[CORE]))),
            "core_0_2 needs 3 input channels but has 2: in 1, x 1, y 1",
        ),
        (|design| design.fifos[0].consumers[0].depth = 15, "core_0_2 needs 17 descriptors but has 16"),
        (|design| design.fifos[0].consumers[0].depth = 64, "a lock counts from 1 to 63"),
        (|design| design.fifos[1].consumers[0].tile.column = 4, "shim_4_0 is not on the device"),
        (|design| design.cores = vec![core(CORE, 0, 1, 3, 1)], "core_0_2 uses 3 objects of `in` at once, but has 2"),
        (|design| design.fifos[0].consumers[0].pattern = Some(pattern(&[(2, 2)])), "reaches word 2 of a buffer of 2"),
        (
            |design| {
                design.fifos[1].producer.pattern = Some(Pattern { padding: vec![(1, 0)], ..Pattern::linear(0, 1) })
            },
            "only the output of a memory tile can pad",
        ),
        (
            |design| send(design, &[(1024, 1), (2, 2000)]),
            "shim_0_0: a transfer of `in` is illegal: a size is 1024, and the limit is 1023",
        ),
        (|design| send(design, &[(2, 1), (2, 0)]), "a stride outside the iteration dimension is 0, and the least is 1"),
        (|design| send(design, &[(2, (1 << 20) + 1)]), "a stride in words is 1048577"),
        (|design| send(design, &[(2, 1), (1, 1), (1, 1), (65, 0)]), "its number of iterations is 65"),
        (|design| send(design, &[(3, 1)]), "3 words of `in`, which are not whole objects of 2"),
        (|design| design.buffers = vec![0..6; 6], "passes 6 buffers, but can pass 5"),
        (|design| design.fifos[0].consumers[0].tile = MEMORY, "core_0_2 is not the consumer of `in`"),
    ];
    for (change, expected) in cases {
        let mut design = through_one_core(2, 3);
        change(&mut design);
        let faults = check(&design).faults;
        assert!(faults.iter().any(|fault| fault.message.contains(expected)), "no `{expected}` in {faults:?}");
    }
    let mut deep = forward(1, 1, 1, 1);
    deep.fifos[0].consumers[0].depth = 13;
    assert_eq!(
        check(&deep).faults[0].message,
        "memory_0_1 needs 26 descriptors on even channels but has 24: out 13, in 13"
    );
}
