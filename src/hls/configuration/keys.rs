//! The keys of a configuration, and warnings of those that have no effect.

use super::{Configuration, Entry, Level, Section, snake_case};
use crate::error::{nearest, suggestion};
use crate::finding::{Code, Finding};

/// What `--set` can change on any design: for layers, for `Model` alone, and outside the sections.
pub(crate) const OF_A_BUILD: [&str; 4] = ["Strategy", "ReuseFactor", "ReuseFactorAsInterval", "ParallelizationFactor"];
pub(crate) const OF_THE_MODEL: [&str; 2] = ["PipelineStyle", "FusedReport"];
pub(crate) const OF_THE_DESIGN: [&str; 4] = ["Backend", "ClockPeriod", "ClockUncertainty", "Part"];

/// What hls4ml copies onto a layer, in either spelling.
pub(crate) const ATTRIBUTES: [&str; 18] = [
    "TableSize",
    "Implementation",
    "Skip",
    "Trace",
    "ParallelizationFactor",
    "table_t",
    "accum_t",
    "exp_table_t",
    "inv_table_t",
    "inv_inp_t",
    "inp_norm_t",
    "exp_table_size",
    "inv_table_size",
    "exp_scale",
    "ConvImplementation",
    "Static",
    "TableRangePower2",
    "TimeStepLoopParallelism",
];
pub(crate) const PRECISIONS: [&str; 26] = [
    "Precision",
    "Precision.default",
    "Precision.result",
    "Precision.weight",
    "Precision.bias",
    "Precision.accum",
    "Precision.scale",
    "Precision.param",
    "Precision.maximum",
    "Precision.embeddings",
    "Precision.recurrent_weight",
    "Precision.recurrent_bias",
    "Precision.forward_weight",
    "Precision.forward_bias",
    "Precision.forward_recurrent_weight",
    "Precision.forward_recurrent_bias",
    "Precision.backward_weight",
    "Precision.backward_bias",
    "Precision.backward_recurrent_weight",
    "Precision.backward_recurrent_bias",
    "Precision.depthwise",
    "Precision.depthwise_accum",
    "Precision.depthwise_result",
    "Precision.pointwise",
    "Precision.pointwise_accum",
    "Precision.pointwise_result",
];

/// hls4ml writes these into a configuration, and never reads them.
const UNREAD: [&str; 13] = [
    "Precision.slope",
    "Precision.shift",
    "Precision.gamma",
    "Precision.beta",
    "Precision.mean",
    "Precision.variance",
    "RecurrentReuseFactor",
    "ForwardReuseFactor",
    "BackwardReuseFactor",
    "ForwardRecurrentReuseFactor",
    "BackwardRecurrentReuseFactor",
    "DepthwiseReuseFactor",
    "PointwiseReuseFactor",
];
/// The same, with the type that it uses in their place.
const UNREAD_TABLES: [(&str, &str); 4] = [
    ("table", "fixed<18,8,TRN,WRAP,0>"),
    ("exp_table", "fixed<18,8,RND,SAT,0>"),
    ("inv_table", "fixed<18,8,RND,SAT,0>"),
    ("inv_inp", "fixed<18,8,RND,SAT,0>"),
];
const OF_ANY_SECTION: [&str; 3] = ["Compression", "TargetCycles", "ConvImplementation"];
const ALSO_OF_THE_MODEL: [&str; 8] = [
    "PipelineInterval",
    "BramFactor",
    "TraceOutput",
    "BitExact",
    "AllowDAFallback",
    "AllowV2Fallback",
    "ChannelsLastConversion",
    "TransposeOutputs",
];
const TOP: [&str; 26] = [
    "HLSConfig",
    "Backend",
    "IOType",
    "ClockPeriod",
    "ClockUncertainty",
    "ProjectName",
    "ProjectDir",
    "OutputDir",
    "Part",
    "XilinxPart",
    "Device",
    "Board",
    "Version",
    "Stamp",
    "KerasModel",
    "KerasJson",
    "KerasH5",
    "OnnxModel",
    "InputData",
    "OutputPredictions",
    "InputShapes",
    "OutputShapes",
    "WriterConfig",
    "AcceleratorConfig",
    "MaximumSize",
    "TraceOutput",
];
const SECTIONS: [&str; 3] = ["Model", "LayerType", "LayerName"];

pub(crate) fn is_attribute(key: &str) -> bool {
    ATTRIBUTES.iter().any(|known| snake_case(known) == snake_case(key))
}

/// The key that differs from `key` only in letter case, unless hls4ml reads `key` as it is.
pub(super) fn respelled(key: &str) -> Option<&'static str> {
    let lists = [
        &TOP[..],
        &SECTIONS,
        &OF_A_BUILD,
        &OF_THE_MODEL,
        &ALSO_OF_THE_MODEL,
        &OF_ANY_SECTION,
        &ATTRIBUTES,
        &PRECISIONS,
    ];
    let known = lists.into_iter().flatten().find(|known| known.eq_ignore_ascii_case(key))?;
    (*known != key && !is_attribute(key)).then_some(known)
}

fn ignored(entry: &Entry, message: String) -> Finding {
    Finding::warning(Code::Configuration, &entry.place, message)
}

fn unknown(key: &str, entry: &Entry, known: &[&str]) -> Finding {
    let advice = nearest(key, known.iter().copied()).map_or(String::new(), |near| format!("; the nearest is `{near}`"));
    ignored(entry, format!("`{key}` is no key that is known here, and has no effect{advice}"))
}

impl Section {
    fn idle_key(&self, key: &str, entry: &Entry) -> Option<Finding> {
        let of_model = [&OF_THE_MODEL[..], &ALSO_OF_THE_MODEL].concat();
        let is_attribute = is_attribute(key);
        let of_level = if self.level == Level::Model { &of_model[..] } else { &ATTRIBUTES };
        let known = [&OF_A_BUILD[..], &PRECISIONS, &OF_ANY_SECTION, of_level].concat();
        if let Some((name, usual)) = UNREAD_TABLES.iter().find(|(name, _)| key.strip_prefix("Precision.") == Some(name))
        {
            let message =
                format!("hls4ml 1.3 does not read `{key}`; write `{name}_t: {}` beside Precision", entry.value);
            // A layer normalisation has a table of another type.
            return (entry.value != *usual && entry.value != "ufixed<8,5,RND_CONV,SAT,0>")
                .then(|| ignored(entry, message));
        }
        match self.level {
            _ if known.contains(&key) || UNREAD.contains(&key) => None,
            Level::Model if is_attribute => {
                Some(ignored(entry, format!("hls4ml reads `{key}` only under LayerType or LayerName")))
            }
            _ if is_attribute => None,
            _ if SECTIONS.contains(&key) => {
                Some(ignored(entry, format!("`{key}` has no effect inside another section; indent it less")))
            }
            _ if of_model.contains(&key) => Some(ignored(entry, format!("hls4ml reads `{key}` only under Model"))),
            _ => Some(unknown(key, entry, &known)),
        }
    }
}

impl Configuration {
    pub fn idle_keys(&self) -> Vec<Finding> {
        let top = [&TOP[..], &SECTIONS].concat();
        let outside =
            self.top.iter().filter(|(key, _)| !TOP.contains(&key.as_str())).map(|(key, entry)| match key.as_str() {
                key if SECTIONS.contains(&key) => {
                    ignored(entry, format!("`{key}` has no effect outside HLSConfig; indent it"))
                }
                key => unknown(key, entry, &top),
            });
        let beside = self.beside_sections.iter().map(|(key, entry)| match key.as_str() {
            "Optimizers" | "SkipOptimizers" => ignored(entry, format!("hls4ml 1.3 does not heed `{key}`")),
            key => ignored(
                entry,
                format!("`{key}` is no section of HLSConfig, and has no effect{}", suggestion(key, SECTIONS)),
            ),
        });
        let inside = self
            .sections
            .iter()
            .flat_map(|section| section.settings.iter().filter_map(|(key, entry)| section.idle_key(key, entry)));
        let respelled = self.respelled.iter().map(|(key, written)| {
            let message =
                format!("`{}` is read as `{key}`; spell it so for hls4ml, which would ignore it", written.value);
            Finding::warning(Code::Configuration, &written.place, message)
        });
        respelled.chain(outside).chain(beside).chain(inside).collect()
    }
}
