//! The fixed-point ports of an accelerator's wrapper, as layers of the network.

use std::sync::Arc;

use crate::hls::build::Build;
use crate::hls::kernel::Dialect;
use crate::hls::layer::Signal;
use crate::hls::layers::activation::Activation;
use crate::hls::network::{Layer, Source};
use crate::hls::read::project::Project;

impl Project {
    /// Puts a linear layer between each such port and the top function.
    pub(super) fn add_wrapper_layers(&mut self) {
        let Some(ports) = self.wrapper.take() else { return };
        let Self { network, builds, .. } = self;
        network.wrapper.has_layers = ports.input.is_some() || ports.output.is_some();
        let conversion = |name: &str, source, output| Layer {
            name: name.into(),
            operation: Arc::new(Activation::Linear),
            dialect: Dialect::default(),
            sources: vec![source],
            output,
            place: ports.place.clone(),
        };
        if let Some(format) = ports.output {
            let last = network.outputs[0];
            let port = Signal { name: "out".into(), format, ..network.layers[last].output.clone() };
            network.outputs[0] = network.layers.len();
            network.layers.push(conversion("axi_out", Source::Layer(last), port));
            builds.layers.push(Build::Latency { reuse: 1 });
        }
        if let Some(format) = ports.input {
            for source in network.layers.iter_mut().flat_map(|layer| &mut layer.sources) {
                *source = Source::Layer(if let Source::Layer(layer) = *source { layer + 1 } else { 0 });
            }
            network.outputs[0] += 1;
            let inner = network.inputs[0].clone();
            network.inputs[0] = Signal { name: "in".into(), format, ..inner.clone() };
            network.layers.insert(0, conversion("axi_in", Source::Input(0), inner));
            builds.layers.insert(0, Build::Latency { reuse: 1 });
        }
    }
}
