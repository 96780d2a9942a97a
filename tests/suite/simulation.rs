//! The simulation core as a user of the library sees it. Every count is worked out by hand.

use bitbeat::sim::{Channel, Outcome, Simulation, WiringError};

/// The cycles on which a reader gets five values. The writer takes one cycle for each, and the
/// reader holds each for `hold` cycles and then spends `wait` more.
fn arrivals(channel: Channel, hold: u64, wait: u64) -> (Vec<u64>, Outcome) {
    let mut cycles = Vec::new();
    let mut sim = Simulation::new();
    let writer = sim.process("writer");
    let reader = sim.process("reader");
    let (sender, receiver) = sim.connect("link", writer, reader, channel).unwrap();
    let write = async move |clock: &bitbeat::sim::Clock| {
        sender.write(()).await;
        clock.work(1);
    };
    let seen = &mut cycles;
    let read = async move |clock: &bitbeat::sim::Clock| {
        receiver.acquire().await;
        seen.push(clock.now());
        clock.work(hold);
        receiver.release();
        clock.wait(wait);
    };
    sim.start(writer, write).unwrap();
    sim.start(reader, read).unwrap();
    sim.run(2).unwrap();
    let outcome = sim.run(3).unwrap();
    drop(sim);
    (cycles, outcome)
}

#[test]
fn a_stream_needs_two_slots_for_a_value_every_cycle() {
    assert_eq!(arrivals(Channel::new(2), 0, 0).0, [1, 2, 3, 4, 5]);
    assert_eq!(arrivals(Channel::new(1), 0, 0).0, [1, 3, 5, 7, 9]);
    assert_eq!(arrivals(Channel::new(1).latency(0), 0, 0).0, [0, 1, 2, 3, 4]);
}

#[test]
fn a_second_buffer_hides_the_hand_over() {
    assert_eq!(arrivals(Channel::new(1), 10, 0).0, [1, 13, 25, 37, 49]);
    assert_eq!(arrivals(Channel::new(2), 10, 0).0, [1, 11, 21, 31, 41]);
}

#[test]
fn a_pipeline_fills_once() {
    assert_eq!(arrivals(Channel::new(2).pipeline(6, 6), 0, 0).0, [7, 8, 9, 10, 11]);
    assert_eq!(arrivals(Channel::new(2).pipeline(6, 2), 0, 0).0, [7, 8, 13, 14, 19]);
    assert_eq!(arrivals(Channel::new(2).pipeline(6, 0), 0, 0).0, [7, 14, 21, 28, 35]);
}

#[test]
fn every_cycle_is_counted_under_its_cause() {
    let (cycles, outcome) = arrivals(Channel::new(3), 2, 3);
    assert_eq!(cycles, [1, 6, 11, 16, 21]);
    let counts: Vec<_> = outcome.processes.iter().map(|it| (it.busy, it.starved, it.blocked, it.waiting)).collect();
    // The fourth and fifth values find room on cycles 4 and 9.
    assert_eq!(counts, [(5, 0, 5, 0), (10, 1, 0, 15)]);
    assert_eq!((outcome.channels[0].peak_occupancy, outcome.channels[0].transfers), (3, 5));
    assert_eq!(arrivals(Channel::new(8), 0, 0).1.channels[0].peak_occupancy, 2);
}

/// `fork` writes three values before the one that `join` reads first.
fn fork_and_join(depth: usize, values_read: usize) -> Outcome {
    let mut sim = Simulation::new();
    let fork = sim.process("fork");
    let join = sim.process("join");
    let (to_early, early) = sim.connect("early", fork, join, Channel::new(depth)).unwrap();
    let (to_late, late) = sim.connect("late", fork, join, Channel::new(1)).unwrap();
    sim.start(fork, async move |clock| {
        for _ in 0..3 {
            to_early.write(()).await;
            clock.work(1);
        }
        to_late.write(()).await;
    })
    .unwrap();
    sim.start(join, async move |_| {
        late.read().await;
        for _ in 0..values_read {
            early.read().await;
        }
    })
    .unwrap();
    sim.run(1).unwrap()
}

#[test]
fn a_shallow_fifo_deadlocks_and_the_loop_is_named() {
    assert_eq!(fork_and_join(3, 3).deadlock, None);
    assert_eq!(
        fork_and_join(2, 3).deadlock.unwrap().to_string(),
        "`fork` waits to write to `early` (2 of 2 full) since cycle 2\n\
         `join` waits to read from `late` (0 of 1 full) since cycle 0\n\
         each waits for the next in the loop fork -> join"
    );
}

#[test]
fn a_starved_end_is_named() {
    let deadlock = fork_and_join(3, 4).deadlock.unwrap();
    assert_eq!(deadlock.finished.as_deref(), Some("fork"));
    assert_eq!((deadlock.stuck.len(), &*deadlock.stuck[0].channel, deadlock.stuck[0].writing), (1, "early", false));
    assert!(deadlock.waiting_loop.is_empty());
}

#[test]
fn mistakes_in_wiring_are_errors() {
    let mut sim = Simulation::new();
    let a = sim.process("a");
    let b = sim.process("b");
    assert_eq!(
        sim.connect::<()>("c", a, b, Channel::new(0)).err(),
        Some(WiringError::ZeroDepth { channel: "c".into() })
    );
    assert_eq!(Simulation::new().start(a, async |_| {}), Err(WiringError::UnknownProcess));
    sim.start(a, async |_| {}).unwrap();
    assert_eq!(sim.start(a, async |_| {}), Err(WiringError::StartedTwice { process: "a".into() }));
    assert_eq!(sim.run(1), Err(WiringError::NotStarted { process: "b".into() }));
    sim.start(b, async |_| {}).unwrap();
    sim.run(1).unwrap();
    assert_eq!(sim.connect::<()>("c", a, b, Channel::new(1)).err(), Some(WiringError::Frozen));
}

#[test]
fn misuse_of_an_endpoint_is_an_error() {
    let misuse = |kind| {
        let mut sim = Simulation::new();
        let writer = sim.process("writer");
        let reader = sim.process("reader");
        let (sender, receiver) = sim.connect("link", writer, reader, Channel::new(1)).unwrap();
        sim.start(writer, async |_| {}).unwrap();
        sim.start(reader, async move |_| match kind {
            0 => sender.write(()).await,
            1 => receiver.release(),
            _ => std::future::pending().await,
        })
        .unwrap();
        sim.run(1).unwrap_err()
    };
    assert_eq!(misuse(0), WiringError::WrongProcess { channel: "link".into(), owner: "writer".into() });
    assert_eq!(misuse(1), WiringError::NothingToRelease { channel: "link".into() });
    assert_eq!(misuse(2), WiringError::ForeignAwait { process: "reader".into() });
}
