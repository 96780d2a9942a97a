//! The arithmetic of pooling. A group is one channel under the window.

use super::{Pool, Pooling};
use crate::error::{Error, Result};
use crate::hls::kernel::{Builder, Dialect, Quirk, Scan, Step, Value, is_order_free, sum, tree};
use crate::hls::layer::LayerContext;
use crate::num::{Fixed, Format, Rounding, ceil_log2};

impl Pooling {
    fn group<'a>(&self, b: &'a Builder, input: Format) -> Vec<Value<'a>> {
        (0..self.window.area()).map(|element| b.input(element, input)).collect()
    }

    pub(super) fn maximum(&self, context: &LayerContext) -> Result<Vec<Step>> {
        let input = context.input();
        // The headers pad with the top bit alone, which is the least value only of a signed type.
        let patches = self.window.patches_by_channel().padded_with(input.wrap(1 << (input.width() - 1)));
        let b = Builder::default();
        let maximum = tree(&self.group(&b, input), &Value::max).to(self.accumulator).to(context.result());
        Ok(vec![Step::Window(patches), Step::Datapath(b.finish(&[maximum], context.result())?)])
    }

    pub(super) fn average(&self, context: &LayerContext, counts_padding: bool) -> Result<Vec<Step>> {
        let input = context.input();
        let result = context.result();
        let counts = self.counts(counts_padding, context.dialect);
        let mut steps = vec![Step::Window(self.window.patches_by_channel())];
        let b = Builder::default();
        let mean = if context.dialect.has(Quirk::PoolInDataType) {
            let mean = mean_in_data_type(&self.group(&b, input), input, context.dialect)?.to(result);
            self.rescaled(mean, &counts, context)
        } else {
            let total = if is_order_free(input.into(), self.accumulator) {
                sum(&self.group(&b, input), self.accumulator)
            } else {
                steps.push(Step::Scan(Scan::sum(self.window.area(), input, self.accumulator)?));
                b.input(0, self.accumulator)
            };
            total.divided(&counts, 0)?.to(self.accumulator).to(result)
        };
        steps.push(Step::Datapath(b.finish(&[mean], result)?));
        Ok(steps)
    }

    /// A stream's kernel converts each value to the accumulator, and combines them as a tree.
    pub(super) fn window_of_a_stream(&self, context: &LayerContext) -> Result<Vec<Step>> {
        let accumulator = self.accumulator;
        let b = Builder::default();
        let values: Vec<_> = self.group(&b, context.input()).into_iter().map(|x| x.to(accumulator)).collect();
        let pooled = match self.pool {
            Pool::Max => tree(&values, &Value::max),
            Pool::Average { .. } => {
                let total = tree(&values, &|left, right| (left + right).to(accumulator));
                total.divided(&[values.len() as i128], 0)?.to(accumulator)
            }
        };
        let datapath = b.finish(&[pooled.to(context.result())], context.result())?;
        Ok(vec![Step::Window(self.window.patches_by_channel()), Step::Datapath(datapath)])
    }

    /// It keeps one value for each channel, and takes in a pixel at a time.
    pub(super) fn global_of_a_stream(&self, context: &LayerContext) -> Result<Vec<Step>> {
        let accumulator = self.accumulator;
        let len = self.window.area();
        if self.pool == Pool::Max && accumulator.saturation_bits() > 0 {
            return Err(Error::new(
                "in io_stream, a global maximum in a type with saturation bits is not supported: hls4ml has no least value for it",
            ));
        }
        let b = Builder::default();
        let so_far = b.input(0, accumulator);
        let pixel = b.input(1, context.input()).to(accumulator);
        let (initial, next) = match self.pool {
            Pool::Max => (accumulator.min_raw(), so_far.max(pixel)),
            Pool::Average { .. } => (0, so_far + pixel),
        };
        let scan = Scan { body: b.finish(&[next.to(accumulator)], accumulator)?, initial: vec![initial], len };

        let b = Builder::default();
        let total = b.input(0, accumulator);
        let pooled = if self.pool == Pool::Max { total } else { total.divided(&[len as i128], 0)? };
        let datapath = b.finish(&[pooled.to(context.result())], context.result())?;
        Ok(vec![Step::Window(self.window.patches_by_channel()), Step::Scan(scan), Step::Datapath(datapath)])
    }

    /// What each output's sum is divided by.
    fn counts(&self, counts_padding: bool, dialect: Dialect) -> Vec<i128> {
        let window = self.window;
        let count = |position| {
            if !counts_padding {
                window.pixels(position).count()
            } else if dialect.has(Quirk::PoolCountByStride) {
                window.columns.stride
            } else {
                window.area()
            }
        };
        (0..window.positions()).flat_map(|position| vec![count(position) as i128; window.channels]).collect()
    }

    /// Some old headers correct a mean over the whole window for the padding in it.
    fn rescaled<'a>(&self, mean: Value<'a>, counts: &[i128], context: &LayerContext) -> Value<'a> {
        let data = context.input();
        let result = context.result();
        let held = |whole: i128| data.quantize(&Fixed::new(whole, 0));
        let scales = if context.dialect.has(Quirk::PoolRescaleInteger) {
            counts.iter().map(|count| held(self.window.area() as i128 / count)).collect()
        } else if context.dialect.has(Quirk::PoolRescaleFixed) {
            let area = self.window.each_axis().map(|axis| held(axis.size as i128)).fold(1, i128::wrapping_mul);
            let fraction = self.window.each_axis().count() as i32 * data.fraction();
            counts.iter().map(|count| data.quantize(&Fixed::new(area / count, fraction))).collect()
        } else {
            return mean;
        };
        let scale = mean.builder().raw(scales, data.into());
        (mean * if result.is_ap_int() { scale.to(result) } else { scale }).to(result)
    }
}

fn mean_in_data_type<'a>(xs: &[Value<'a>], data: Format, dialect: Dialect) -> Result<Value<'a>> {
    // In hls4ml itself, only the plainest signed types match the overloads that widen the sum.
    let is_plain = data.is_signed() && (data.is_ap_int() || (data.is_modular() && data.rounding() == Rounding::Trn));
    let widens = is_plain
        || dialect.has(Quirk::PoolWidensEverySum)
        || (dialect.has(Quirk::PoolWidensWithoutSaturationBits) && data.saturation_bits() == 0);
    let mut accumulator = data;
    if widens {
        let extra = ceil_log2(xs.len());
        let wider = Format::new(data.is_signed(), data.width() + extra, data.integer() + extra as i32)?;
        accumulator = wider.with_modes(data.rounding(), data.overflow(), data.saturation_bits())?;
    }
    Ok(sum(xs, accumulator).divided(&[xs.len() as i128], 0)?.to(data))
}
