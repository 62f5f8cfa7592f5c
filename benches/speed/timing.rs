//! Taking times, and printing them beside their yardsticks.

use std::time::Instant;

/// The median of `rounds` rounds of `calls` calls, in microseconds a call.
pub fn time(rounds: usize, calls: usize, mut work: impl FnMut(usize)) -> f64 {
    let round = |round| {
        let began = Instant::now();
        (0..calls).for_each(|call| work(round * calls + call));
        began.elapsed().as_secs_f64() * 1e6 / calls as f64
    };
    median(Vec::from_fn(rounds, round))
}

/// The medians of two pieces of work whose rounds take turns, so that both meet the same machine.
pub fn race(
    rounds: usize,
    calls: usize,
    mut work: impl FnMut(usize),
    mut yardstick: impl FnMut(usize),
) -> [f64; 2] {
    let round = |round: usize| {
        [time(1, calls, |call| work(round * calls + call)), time(1, calls, &mut yardstick)]
    };
    let times: Vec<[f64; 2]> = Vec::from_fn(rounds, round);
    [0, 1].map(|side| median(times.iter().map(|pair| pair[side]).collect()))
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn report(work: &str, micros: f64, yardstick: Option<(&str, f64)>) {
    let ratio =
        yardstick.map(|(name, time)| format!("{:6.3}x {name} ({time:.1} us)", micros / time));
    println!("{work:<40}{micros:>10.1} us  {}", ratio.unwrap_or_default());
}
