//! Properties that need to steer the scheduler. `tests/suite/simulation.rs` has the examples.

use std::cell::RefCell;

use proptest::prelude::*;

use super::trace::Trace;
use super::{Channel, Outcome, Simulation};

#[derive(Clone, Debug)]
struct Link {
    writer: usize,
    reader: usize,
    channel: Channel,
    per_round: u64,
    hold: u64,
    flush: bool,
}

#[derive(Clone, Debug)]
struct Graph {
    /// Work and wait cycles of each process.
    costs: Vec<(u64, u64)>,
    links: Vec<Link>,
}

/// Random graphs with forks and joins. With `loops`, links also run backward and most deadlock.
fn graphs(loops: bool) -> impl Strategy<Value = Graph> {
    let channel = (1..4usize, 0..3u32, 0..6u32, 0..4usize).prop_map(|(depth, latency, stages, in_flight)| {
        Channel::new(depth).latency(latency).pipeline(stages, in_flight)
    });
    let link = (0..99usize, 0..99usize, channel, 1..5u64, 0..4u64, any::<bool>());
    (prop::collection::vec((0..9u64, 0..3u64), 2..6), prop::collection::vec(link, 0..4), 1..4usize).prop_map(
        move |(costs, extra, depth)| {
            let count = costs.len();
            let link = |writer, reader, channel, per_round, hold, flush| Link {
                writer,
                reader,
                channel,
                per_round,
                hold,
                flush,
            };
            let mut links: Vec<_> = (1..count).map(|to| link(to - 1, to, Channel::new(depth), 1, 0, false)).collect();
            for (a, b, channel, per_round, hold, flush) in extra {
                let a = a % count;
                let b = b % count;
                if a < b || loops {
                    links.push(link(a, b, channel, per_round, hold, flush));
                }
            }
            Graph { costs, links }
        },
    )
}

/// Each process notes the values that it reads, with their cycles.
type Seen = RefCell<Vec<Vec<(u64, u64)>>>;

fn build<'a>(graph: &'a Graph, seen: &'a Seen) -> Simulation<'a> {
    let mut sim = Simulation::new();
    let ids: Vec<_> = (0..graph.costs.len()).map(|index| sim.process(format!("p{index}"))).collect();
    let mut ends: Vec<_> = ids.iter().map(|_| (Vec::new(), Vec::new())).collect();
    for (index, link) in graph.links.iter().enumerate() {
        let (sender, receiver) =
            sim.connect(format!("c{index}"), ids[link.writer], ids[link.reader], link.channel).unwrap();
        ends[link.writer].1.push((sender, link));
        ends[link.reader].0.push((receiver, link));
    }
    seen.replace(vec![Vec::new(); ids.len()]);
    for (index, (inputs, outputs)) in ends.into_iter().enumerate() {
        let (work, wait) = graph.costs[index];
        let mut sum = index as u64;
        let round = async move |clock: &super::Clock| {
            for (input, link) in &inputs {
                for _ in 0..link.per_round {
                    sum = sum.wrapping_mul(31).wrapping_add(input.acquire().await);
                    seen.borrow_mut()[index].push((sum, clock.now()));
                    clock.work(link.hold);
                    input.release();
                }
            }
            clock.work(work);
            for (output, link) in &outputs {
                for _ in 0..link.per_round {
                    output.write(sum.wrapping_add(clock.now())).await;
                }
                if link.flush {
                    output.flush().await;
                }
            }
            clock.wait(wait);
        };
        sim.start(ids[index], round).unwrap();
    }
    sim
}

fn run_in_order(graph: &Graph, order: &[usize]) -> (Outcome, Trace, Seen) {
    let seen = Seen::default();
    let mut sim = build(graph, &seen);
    sim.record();
    sim.state.borrow_mut().preempt = !order.is_empty();
    let mut choices = order.iter().cycle();
    sim.advance(12, |ready| choices.next().map_or(0, |choice| choice % ready)).unwrap();
    (sim.outcome(), sim.take_trace(), seen.clone())
}

proptest! {
    #[test]
    fn results_are_the_same_in_any_order(
        graph in prop_oneof![3 => graphs(false), 1 => graphs(true)],
        order in prop::collection::vec(0..60usize, 1..40),
    ) {
        prop_assert_eq!(run_in_order(&graph, &[]), run_in_order(&graph, &order));
    }

    #[test]
    fn skipping_periods_changes_no_count(graph in graphs(false), rounds in 0..400u64) {
        let seen = Seen::default();
        let expected = build(&graph, &seen).run(rounds).unwrap();
        let mut sim = build(&graph, &seen);
        sim.skip(rounds).unwrap();
        prop_assert_eq!(sim.outcome(), expected);
    }

    #[test]
    fn peak_occupancy_is_the_count_on_the_fullest_cycle(graph in graphs(false)) {
        let (outcome, trace, _) = run_in_order(&graph, &[]);
        for (stats, entries) in outcome.channels.iter().zip(&trace.channels) {
            let on = |cycle| entries.iter().filter(|entry| (entry.written..=entry.released).contains(&cycle)).count();
            prop_assert_eq!(stats.peak_occupancy, entries.iter().map(|entry| on(entry.written)).max().unwrap_or(0));
            prop_assert!(stats.peak_occupancy <= stats.depth);
        }
    }
}

#[test]
fn a_long_run_simulates_few_rounds() {
    let link = Link { writer: 0, reader: 1, channel: Channel::new(3), per_round: 1, hold: 0, flush: false };
    let graph = Graph { costs: vec![(2, 0), (5, 2)], links: vec![link] };
    let seen = Seen::default();
    let mut sim = build(&graph, &seen);
    let period = sim.skip(1_000_000_000).unwrap().unwrap();
    assert_eq!(period.cycles, 7 * period.rounds);
    assert_eq!(sim.outcome().processes[1].cycles(), 3 + 7_000_000_000);
    assert!(seen.borrow()[1].len() < 50);
}
