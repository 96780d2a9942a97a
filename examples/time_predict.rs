//! The library's side of `benches/from_python.py`: prints the seconds that `predict` takes on a million samples.

use std::hint::black_box;
use std::time::Instant;

fn main() -> Result<(), bitbeat::Error> {
    let design = bitbeat::hls::Design::load("models/digits", &[])?;
    let samples: Vec<_> = (0..1_000_000 * design.input_len()).map(|index| (index % 17) as f64 / 16.0).collect();
    let start = Instant::now();
    black_box(design.predict(&samples)?);
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
