//! The designs of amd/IRON's operators: their FIFOs, the loops of their cores, and the host's transfers. Of the
//! addresses, only the lengths of the runs are kept.

use super::*;

/// The registers of a core: one for each depth of loops, and then one for each FIFO.
const LOOPS: usize = 4;

fn statement(action: Action) -> Statement {
    Statement { line: 0, action }
}

pub(super) fn kernel(cycles: u64) -> Statement {
    let callee = Callee::Opaque { results: Vec::new() };
    let (name, memories, numbers) = Default::default();
    statement(Action::Call(Call { name, memories, numbers, cycles: Some(cycles), callee }))
}

pub(super) fn repeated(depth: usize, trips: usize, body: Vec<Statement>) -> Statement {
    statement(Action::For(Count::up_to(depth, trips as i64), body))
}

pub(super) fn timed(design: &ArrayDesign) -> Run {
    let mode = Mode { computes: false, moves_data: false, ..Mode::RUN };
    let run = simulate(design, &Hardware::of(design).unwrap(), &RefCell::default(), mode).unwrap();
    assert_eq!(run.faults, []);
    run
}

/// bf16 values as words.
fn words(values: usize) -> usize {
    values.div_ceil(2)
}

struct Builder(ArrayDesign);

impl Builder {
    fn new(target: Target) -> Self {
        Self(ArrayDesign { buffers: std::iter::once(0..0).collect(), ..ArrayDesign::new(target) })
    }

    fn fifo(&mut self, words: usize, from: Tile, to: &[Tile]) -> usize {
        self.0.fifos.push(fifo("", words, from, to));
        self.0.fifos.len() - 1
    }

    /// Gives a FIFO one buffer on its core.
    fn unbuffered(&mut self, fifo: usize) -> usize {
        let Fifo { producer, consumers, .. } = &mut self.0.fifos[fifo];
        consumers.iter_mut().chain([producer]).filter(|end| end.tile.row >= 2).for_each(|end| end.depth = 1);
        fifo
    }

    fn link(&mut self, inputs: &[usize], outputs: &[usize]) {
        let many = if inputs.len() > 1 { inputs } else { outputs };
        let parts: Vec<_> = many.iter().filter(|_| many.len() > 1).map(|&fifo| self.0.fifos[fifo].words).collect();
        self.0.links.push(link(inputs, outputs, &parts));
    }

    /// `body`, while the core on `tile` holds an object of each of the FIFOs.
    fn holding(&self, tile: Tile, fifos: &[usize], body: Vec<Statement>) -> Vec<Statement> {
        let ports = fifos.iter().map(|&fifo| Port { fifo, produces: self.0.fifos[fifo].producer.tile == tile });
        let acquires = ports.clone().map(|port| statement(Action::Acquire { port, count: 1, to: LOOPS + port.fifo }));
        acquires.chain(body).chain(ports.map(|port| statement(Action::Release { port, count: 1 }))).collect()
    }

    fn core(&mut self, tile: Tile, body: Statement) {
        self.0.cores.push(Core { registers: LOOPS + self.0.fifos.len(), body: vec![body], ..Core::new(tile) });
    }

    /// A task of so many objects, in runs of `run_words` if those are given.
    fn start(&mut self, fifo: usize, objects: usize, run_words: Option<usize>) {
        let all = objects * self.0.fifos[fifo].words;
        let pattern = run_words.map_or(Pattern::linear(0, all), |run| pattern(&[(run, 1), (all / run, 2 * run)]));
        let transfers = vec![Transfer::new(Storage::Host(0), pattern)];
        let issues_token = self.0.fifos[fifo].producer.tile.row > 0;
        let task = Task::new(Carrier::Fifo(fifo), transfers, vec![fifo], issues_token);
        self.0.sequence.push(HostStep::Start(task));
    }

    fn await_all(&mut self, fifos: impl IntoIterator<Item = usize>) {
        self.0.sequence.extend(fifos.into_iter().map(|fifo| HostStep::Await(0, Carrier::Fifo(fifo))));
    }
}

/// Each core has its own channels on the shim, and its own share of the tensors.
pub(super) struct Elementwise {
    pub columns: usize,
    pub cores_in_a_column: usize,
    pub inputs: usize,
    /// Those of an object of each input, and of the output.
    pub words: [usize; 2],
    pub calls: usize,
    pub cycles: u64,
    /// A transposition moves tiles of the tensors, with rows of so many words, and its input passes the memory tile.
    pub run_words: Option<usize>,
}

impl Elementwise {
    pub fn design(&self, target: Target) -> ArrayDesign {
        let mut builder = Builder::new(target);
        let (mut fills, mut drains) = (Vec::new(), Vec::new());
        for (column, row) in
            (0..self.columns).flat_map(|column| (0..self.cores_in_a_column).map(move |row| (column, row)))
        {
            let [shim, memory, core] = [Tile::shim(column), Tile::memory(column), Tile::core(column, row)];
            let mut held = Vec::new();
            for _ in 0..self.inputs {
                let fill = builder.fifo(self.words[0], shim, &[if self.run_words.is_some() { memory } else { core }]);
                fills.push(fill);
                held.push(if self.run_words.is_some() { builder.fifo(self.words[0], memory, &[core]) } else { fill });
                if self.run_words.is_some() {
                    builder.link(&[fill], &[fill + 1]);
                }
            }
            let drain = builder.fifo(self.words[1], core, &[shim]);
            drains.push(drain);
            held.push(drain);
            builder.core(core, repeated(0, self.calls, builder.holding(core, &held, vec![kernel(self.cycles)])));
        }
        fills.iter().chain(&drains).for_each(|&fifo| builder.start(fifo, self.calls, self.run_words));
        builder.await_all(drains);
        builder.0
    }
}

/// One core in each column takes its share of the rows. The host waits for each batch.
pub(super) struct MatrixByVector {
    pub columns: usize,
    pub rows: usize,
    pub depth: usize,
    /// The rows of a call, and those of an object of the result.
    pub tiles: [usize; 2],
    pub batches: usize,
    pub cycles: u64,
}

impl MatrixByVector {
    pub fn design(&self, target: Target) -> ArrayDesign {
        let Self { columns, rows, depth, tiles: [call_rows, result_rows], batches, cycles } = *self;
        let mut builder = Builder::new(target);
        let mut fifos = Vec::new();
        for (shim, core) in (0..columns).map(|column| (Tile::shim(column), Tile::core(column, 0))) {
            let matrix = builder.fifo(words(call_rows * depth), shim, &[core]);
            let vector = builder.fifo(words(depth), shim, &[core]);
            let result = builder.fifo(words(result_rows), core, &[shim]);
            let calls = repeated(2, result_rows / call_rows, builder.holding(core, &[matrix], vec![kernel(cycles)]));
            let results = repeated(1, rows / columns / result_rows, builder.holding(core, &[result], vec![calls]));
            builder.core(core, repeated(0, batches, builder.holding(core, &[vector], vec![results])));
            builder.unbuffered(vector);
            builder.start(vector, batches, None);
            fifos.push((matrix, result));
        }
        for _ in 0..batches {
            fifos.iter().for_each(|&(matrix, _)| builder.start(matrix, rows / columns / call_rows, None));
            fifos.iter().for_each(|&(_, result)| builder.start(result, rows / columns / result_rows, None));
            builder.await_all(fifos.iter().map(|&(_, result)| result));
        }
        builder.0
    }
}

/// The blocks of C = A B that the host starts together, and then waits for. Each row of cores shares a tile of A, and
/// each column a tile of B. The sums are kept in f32, and converted into the one buffer of C.
#[derive(Clone, Copy)]
pub(super) struct Product {
    pub columns: usize,
    /// m, k and n.
    pub tile: [usize; 3],
    /// The steps along k for one block, and the blocks along n and along m.
    pub steps: usize,
    pub blocks_across: usize,
    pub blocks_down: usize,
    pub b_by_columns: bool,
    pub c_by_columns: bool,
    /// Those of zeroing, of a product and of the conversion.
    pub cycles: [u64; 3],
}

impl Product {
    pub fn design(&self, target: Target) -> ArrayDesign {
        let Self { columns, tile: [m, k, n], steps, blocks_across, blocks_down, .. } = *self;
        let [zeroing, product, conversion] = self.cycles.map(kernel);
        let mut builder = Builder::new(target);
        let shims_of_a = columns.min(Device::CORE_ROWS);
        let rows_of_a_shim = Device::CORE_ROWS / shims_of_a;
        let (mut a_fills, mut a_rows) = (Vec::new(), Vec::new());
        for column in (0..columns).step_by(columns / shims_of_a) {
            let memory = Tile::memory(column);
            let fill = builder.fifo(words(rows_of_a_shim * m * k), Tile::shim(column), &[memory]);
            for row in a_rows.len()..a_rows.len() + rows_of_a_shim {
                let cores: Vec<_> = (0..columns).map(|column| Tile::core(column, row)).collect();
                a_rows.push(builder.fifo(words(m * k), memory, &cores));
            }
            builder.link(&[fill], &a_rows[a_rows.len() - rows_of_a_shim..]);
            a_fills.push(fill);
        }
        let mut drains = Vec::new();
        for column in 0..columns {
            let [shim, memory] = [Tile::shim(column), Tile::memory(column)];
            let cores: [_; Device::CORE_ROWS] = std::array::from_fn(|row| Tile::core(column, row));
            let b_fill = builder.fifo(words(k * n), shim, &[memory]);
            let b = builder.fifo(words(k * n), memory, &cores);
            builder.link(&[b_fill], &[b]);
            let parts = cores.map(|core| builder.fifo(words(m * n), core, &[memory]));
            let drain = builder.fifo(words(cores.len() * m * n), memory, &[shim]);
            builder.link(&parts, &[drain]);
            for ((core, c), &a) in cores.into_iter().zip(parts).zip(&a_rows) {
                builder.unbuffered(c);
                let sums = repeated(1, steps, builder.holding(core, &[a, b], vec![product.clone()]));
                let block = [vec![zeroing.clone(), sums], builder.holding(core, &[c], vec![conversion.clone()])];
                builder.core(core, repeated(0, blocks_across * blocks_down, block.concat()));
            }
            builder.start(drain, blocks_across * blocks_down, Some(words(if self.c_by_columns { m } else { n })));
            for _ in 0..blocks_down {
                if let Some(&a_fill) = a_fills.get(column) {
                    builder.start(a_fill, blocks_across * steps, Some(words(k)));
                }
                builder.start(b_fill, blocks_across * steps, Some(words(if self.b_by_columns { k } else { n })));
            }
            drains.push(drain);
        }
        builder.await_all(drains);
        builder.0
    }
}
