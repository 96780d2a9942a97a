//! The part of `sweep` that searches for types.

use super::labels::LabelReader;
use super::truth::{Truth, model_of, reals};
use crate::api::request::SweepRequest;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::load::{Loaded, Origin};
use crate::io::{Encoding, PortReader};
use crate::verify::measures::{Floors, Measures};
use crate::verify::numeric::Samples;
use crate::verify::sweep::precision::Precisions;
use crate::verify::{Tolerance, usual_tolerance};
use crate::words::{number, percent};

/// The first samples of the files, as many as a search can afford.
pub(super) fn samples(
    request: &SweepRequest,
    origin: &Origin,
    loaded: &Loaded,
    findings: &mut Vec<Finding>,
) -> Result<Samples> {
    let plan = loaded.plan()?;
    plan.backend.check_arithmetic()?;
    plan.need_unrolling("a search for types")?;
    let ports = plan.input_ports();
    let outputs = plan.output_ports();
    let most = 2 * Samples::worth_keeping(&loaded.network, plan.is_tuned());
    let mut reader =
        PortReader::open(&request.design.input, ports.clone(), Encoding::Reals, request.design.tables.of_input())?;
    let values = reader.next(most)?.unwrap_or_default();
    let count = ports.samples(&values);
    let inputs = reals(&values, &ports);
    let total = reader.file_of(0).total().or((count < most).then_some(count as u64));
    let outputs = outputs.with_total(total);
    let truth = match &request.expect[..] {
        [] => Truth::of(&loaded.network, model_of(origin, loaded, findings).as_deref())?.predict(&inputs)?,
        sources => {
            let mut expected =
                PortReader::open(sources, outputs.clone(), Encoding::Reals, request.design.tables.of_expected())?;
            if expected.file_of(0).holds_labels() {
                tolerance(request, loaded, None, &mut Vec::new())?.check_labels(sources[0].path())?;
            }
            let truth = expected.next(count)?.filter(|values| outputs.samples(values) == count);
            if count < most && expected.next(1)?.is_some() {
                return Err(Error::in_file(sources[0].path(), "has more samples than the input"));
            }
            findings.extend(expected.files.iter().flat_map(|file| file.findings().to_vec()));
            reals(
                &truth.ok_or_else(|| Error::in_file(sources[0].path(), "has fewer samples than the input"))?,
                &outputs,
            )
        }
    };
    findings.extend(reader.files.iter().flat_map(|file| file.findings().to_vec()));
    if count < 2 {
        return Err(Error::in_file(
            request.design.input[0].path(),
            "has one sample, and a sweep of types needs some to search on and others to confirm",
        ));
    }
    if reader.next(1)?.is_some() {
        findings.push(Finding::note(Code::Stimulus, &plan.name, format!("the sweep uses the first {count} samples")));
    }
    let mut labels = None;
    let all_outputs = Vec::from_iter(0..outputs.each.len());
    if let Some(mut reader) =
        LabelReader::open(&request.labels, &request.design, &loaded.network, (&all_outputs, &outputs))?
    {
        labels = Some((reader.output, reader.next(count)?));
        if count < most {
            reader.check_end()?;
        }
        findings.extend(reader.findings()?);
    }
    Ok(Samples { count, inputs, truth, labels })
}

/// `best` is what the design reaches on its labels in floating point.
pub(super) fn tolerance(
    request: &SweepRequest,
    loaded: &Loaded,
    best: Option<Measures>,
    findings: &mut Vec<Finding>,
) -> Result<Tolerance> {
    /// Of each measure.
    const USUAL_SHARE: f64 = 0.99;
    let given = Tolerance { floors: request.labels.floors(), ..request.tolerance.limits() };
    given.check_classes(&loaded.plan()?.output_ports())?;
    if let Some((which, value, floor)) = best.and_then(|best| given.floors.missed_by(best).next()) {
        let name = Measures::NAMES[which];
        return Err(Error::new(format_args!(
            "even in floating point the {name} is {value:.4}, so no types keep {floor}"
        )));
    }
    if given != Tolerance::default() {
        return Ok(given);
    }
    let network = &loaded.network;
    let floor = |value: Option<f64>| value.map(|value| (value * USUAL_SHARE * 1e4).floor() / 1e4);
    let usual = match best {
        Some(best) => Tolerance { floors: Floors(best.each().map(floor)), ..given },
        None => usual_tolerance(network, &network.outputs),
    };
    let message = format!("with no tolerance, the types are to keep {}", usual.flags());
    findings.push(Finding::note(Code::Defaults, &network.name, message));
    Ok(usual)
}

pub(super) fn unmet(design: &str, precision: &Precisions) -> Option<Finding> {
    let measures = precision.after.measures.map_or(String::new(), |measures| format!("{measures}, "));
    let agreement =
        precision.after.agreement.map_or(String::new(), |share| format!("an agreement of {} and ", percent(share)));
    let message = format!(
        "no types keep the tolerance on the held-out samples; the nearest give {measures}{agreement}an NMSE of {}",
        number(precision.after.nmse)
    );
    (!precision.is_met).then(|| Finding::error(Code::Constraint, design, message))
}
