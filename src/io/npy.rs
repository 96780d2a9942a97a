//! NumPy's `.npy` files. `npyz` parses the header; the data move in bulk, since its element by
//! element interface would take longer than the simulation.

use std::io::{self, BufRead, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};

use super::Contents;
use super::axes::{are_alike, is_permuted};
use super::{Encoding, Layout, Values, failed};
use crate::error::{Error, Result, counted};
use crate::num::Format;
use crate::num::simd::are_finite;

const MAGIC: &[u8] = b"\x93NUMPY";
/// The length of the header that bitbeat writes. It leaves room for any two axes.
const HEADER_LENGTH: usize = 128;

pub(super) struct NpyReader {
    path: PathBuf,
    file: Contents,
    pub layout: Layout,
    /// The shape of the whole array.
    pub shape: Vec<usize>,
    kind: TypeChar,
    size: usize,
    big_endian: bool,
    /// For Fortran order, the offset in the file at which each element's column starts.
    columns: Option<Vec<u64>>,
    pub samples: u64,
    done: u64,
    /// Whether NaN and the infinities are values like any other.
    takes_any_real: bool,
}

/// The header and its length.
fn read_header(file: &mut impl Read) -> io::Result<(NpyHeader, u64)> {
    let invalid = |cause: &str| io::Error::new(io::ErrorKind::InvalidData, cause);
    let mut bytes = vec![0; 12];
    file.read_exact(&mut bytes)?;
    if !bytes.starts_with(MAGIC) {
        return Err(invalid("it does not start as one"));
    }
    let length = match bytes[6] {
        1 => 10 + usize::from(u16::from_le_bytes([bytes[8], bytes[9]])),
        _ => 12 + u32::from_le_bytes([bytes[8], bytes[9], bytes[10], bytes[11]]) as usize,
    };
    if !(12..=1 << 16).contains(&length) {
        return Err(invalid("its header has an impossible length"));
    }
    bytes.resize(length, 0);
    file.read_exact(&mut bytes[12..])?;
    // npyz trusts the header: nesting costs it exponential time, and a huge shape overflows.
    let count = |wanted: fn(&u8) -> bool| bytes[10..].iter().filter(|byte| wanted(byte)).count();
    if count(|byte| b"([{".contains(byte)) > 3 || count(u8::is_ascii_digit) > 19 {
        return Err(invalid("it holds records, or its shape is impossible"));
    }
    Ok((NpyHeader::from_reader(&bytes[..]).map_err(|_| invalid("its header is damaged"))?, length as u64))
}

/// For each element of a sample in C order, its position in Fortran order.
fn fortran_positions(shape: &[u64]) -> Vec<u64> {
    let extend = |positions: Vec<u64>, &len: &u64| {
        let stride = positions.len() as u64;
        positions.iter().flat_map(|position| (0..len).map(move |index| position + index * stride)).collect()
    };
    shape.iter().fold(vec![0], extend)
}

impl NpyReader {
    /// `axes` are those of one sample, as far as the design tells them.
    pub fn open(path: &Path, file: Contents, layout: Layout, axes: &[usize]) -> Result<Self> {
        let misfit = |shape: &[usize]| {
            let role = layout.role.name();
            let needs = counted(layout.columns, "value");
            let mut needed = layout.needed_shape();
            if axes.len() > 1 {
                needed = format!("the shape [N, {}", &format!("{axes:?}")[1..]);
            }
            let order = if is_permuted(&shape[shape.len().saturating_sub(axes.len())..], axes) {
                "; its axes are in another order, and hls4ml puts the channels last"
            } else {
                ""
            };
            let cause =
                format!("has the shape {shape:?}, but the design's {role} has {needs} a sample, and so {needed}");
            Error::in_file(path, cause + order)
        };
        let reader = Self::open_as(path, file, layout, Some(axes))?.map_err(|shape| misfit(&shape))?;
        if layout.samples.is_some_and(|samples| samples != reader.samples) {
            let shape = [reader.samples, reader.layout.columns as u64];
            let role = layout.role.name();
            return Err(Error::in_file(
                path,
                format_args!(
                    "has the shape {shape:?}, but the design's {role} for this input has {}",
                    layout.needed_shape()
                ),
            ));
        }
        Ok(reader)
    }

    /// With no `axes` of a sample, all of the array is one. Gives the shape if it does not fit.
    pub fn open_as(
        path: &Path,
        mut file: Contents,
        mut layout: Layout,
        axes: Option<&[usize]>,
    ) -> Result<Result<Self, Vec<usize>>> {
        let (header, start) = read_header(&mut file).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => Error::in_file(path, "the file is cut off within its npy header"),
            _ => Error::in_file(path, format_args!("not an npy file of numbers: {error}")),
        })?;
        if matches!(header.dtype(), DType::Plain(of) if of.type_char() == TypeChar::Object) {
            return Err(Error::in_file(
                path,
                "holds pickled Python objects, which are never read; save it with dtype=float",
            ));
        }
        let number = match header.dtype() {
            DType::Plain(of) => Some((of.type_char(), of.size_field() as usize, of.endianness() == Endianness::Big)),
            _ => None,
        };
        let Some((kind, size, big_endian)) = number.filter(|&(kind, size, _)| {
            matches!(
                (kind, size),
                (TypeChar::Float, 2 | 4 | 8 | 16)
                    | (TypeChar::Int | TypeChar::Uint, 1 | 2 | 4 | 8)
                    | (TypeChar::Bool, 1)
            )
        }) else {
            let cause = format_args!(
                "the element type {} is not supported; use floats, integers or booleans",
                header.dtype().descr()
            );
            return Err(Error::in_file(path, cause));
        };

        let shape: Vec<_> = header.shape().iter().map(|&len| len as usize).collect();
        let holds_one = |sample: &[usize]| sample.iter().product::<usize>() == layout.columns;
        let could_be_labels = layout.may_be_labels && shape.len() <= 2 && shape.iter().skip(1).all(|&len| len == 1);
        let has_axis_of_samples = match (axes, &shape[..]) {
            (None, _) if holds_one(&shape) => false,
            (Some(axes), [_, sample @ ..]) if holds_one(sample) && !is_permuted(sample, axes) => true,
            (Some(_), [count, ..])
                if could_be_labels && layout.samples.map_or(!holds_one(&shape), |samples| samples == *count as u64) =>
            {
                layout = layout.of_labels();
                true
            }
            (Some(axes), _)
                if holds_one(&shape) && (shape.len() < 2 || (axes.len() > 1 && are_alike(&shape, axes))) =>
            {
                false
            }
            _ => return Ok(Err(shape)),
        };
        let (samples, rest) =
            if has_axis_of_samples { (header.shape()[0], &header.shape()[1..]) } else { (1, header.shape()) };
        let column_start = |position: u64| start.saturating_add((position * samples).saturating_mul(size as u64));
        let columns =
            (header.order() == Order::Fortran).then(|| fortran_positions(rest).into_iter().map(column_start).collect());
        Ok(Ok(Self {
            path: path.to_owned(),
            file,
            layout,
            shape,
            kind,
            size,
            big_endian,
            columns,
            samples,
            done: 0,
            takes_any_real: axes.is_none(),
        }))
    }

    /// The bits that a value of the file keeps.
    pub fn precision(&self) -> u32 {
        match (self.kind, self.size) {
            (TypeChar::Float, 2) => half::f16::MANTISSA_DIGITS,
            (TypeChar::Float, 4) => f32::MANTISSA_DIGITS,
            _ => f64::MANTISSA_DIGITS,
        }
    }

    pub fn next(&mut self, most: usize) -> Result<Values> {
        let count = (self.samples - self.done).min(most as u64) as usize;
        let values = self.read(count).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => Error::in_file(
                &self.path,
                format_args!("the file is cut off: its header promises {}", counted(self.samples, "sample")),
            ),
            _ => failed(&self.path)(error),
        })??;
        self.done += count as u64;
        if count == 0 && !self.file.fill_buf().map_err(failed(&self.path))?.is_empty() {
            return Err(Error::in_file(
                &self.path,
                format_args!("has more data than the {} in its header", counted(self.samples, "sample")),
            ));
        }
        Ok(values)
    }

    fn read(&mut self, count: usize) -> io::Result<Result<Values>> {
        let len = count * self.layout.columns;
        let is_native =
            self.kind == TypeChar::Float && self.size == 8 && self.big_endian == cfg!(target_endian = "big");
        if is_native && self.columns.is_none() {
            let mut reals = vec![0.0; len];
            self.file.read_exact(bytemuck::cast_slice_mut(&mut reals))?;
            return Ok(self.encode_reals(reals));
        }
        let mut bytes = self.read_bytes(count)?;
        if self.big_endian {
            bytes.chunks_exact_mut(self.size).for_each(<[u8]>::reverse);
        }
        Ok(match (self.kind, self.size) {
            (TypeChar::Float, 2) => self.encode_reals(decode(&bytes, |bytes| half::f16::from_le_bytes(bytes).into())),
            (TypeChar::Float, 4) => self.encode_reals(decode(&bytes, |bytes| f32::from_le_bytes(bytes).into())),
            (TypeChar::Float, 16) => self.encode_reals(decode(&bytes, |bytes| long_double(u128::from_le_bytes(bytes)))),
            (TypeChar::Float, _) => self.encode_reals(decode(&bytes, f64::from_le_bytes)),
            (TypeChar::Int, 1) => self.encode_integers(&bytes, i8::from_le_bytes, f64::from),
            (TypeChar::Int, 2) => self.encode_integers(&bytes, i16::from_le_bytes, f64::from),
            (TypeChar::Int, 4) => self.encode_integers(&bytes, i32::from_le_bytes, f64::from),
            (TypeChar::Int, _) => self.encode_integers(&bytes, i64::from_le_bytes, |whole| whole as f64),
            (_, 1) => self.encode_integers(&bytes, u8::from_le_bytes, f64::from),
            (_, 2) => self.encode_integers(&bytes, u16::from_le_bytes, f64::from),
            (_, 4) => self.encode_integers(&bytes, u32::from_le_bytes, f64::from),
            _ => self.encode_integers(&bytes, u64::from_le_bytes, |whole| whole as f64),
        })
    }

    /// The next samples' bytes, in C order.
    fn read_bytes(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let size = self.size;
        let row = self.size * self.layout.columns;
        let mut bytes = vec![0; count * row];
        let (Some(columns), 1..) = (&self.columns, count) else {
            return self.file.read_exact(&mut bytes).map(|()| bytes);
        };
        let mut column = vec![0; count * size];
        for (element, start) in columns.iter().enumerate() {
            self.file.seek(SeekFrom::Start(start.saturating_add(self.done * size as u64)))?;
            self.file.read_exact(&mut column)?;
            for (sample, value) in bytes.chunks_exact_mut(row).zip(column.chunks_exact(size)) {
                sample[element * size..][..size].copy_from_slice(value);
            }
        }
        Ok(bytes)
    }

    fn at(&self, index: usize, cause: impl std::fmt::Display) -> Error {
        let sample = self.done + (index / self.layout.columns) as u64;
        let element = index % self.layout.columns;
        Error::in_file(&self.path, format_args!("sample {sample}, element {element}: {cause}"))
    }

    fn encode_reals(&self, reals: Vec<f64>) -> Result<Values> {
        if !are_finite(&reals)
            && (!self.takes_any_real || self.layout.encoding == Encoding::Raw)
            && let Some(index) = reals.iter().position(|real| !real.is_finite())
        {
            return Err(self.at(index, format_args!("{} is not a finite number", reals[index])));
        }
        if self.layout.encoding == Encoding::Reals {
            return Ok(Values::Reals(reals));
        }
        let whole = |(index, &real): (usize, &f64)| self.layout.whole(real).map_err(|cause| self.at(index, cause));
        self.encode_raw(reals.iter().enumerate().map(whole).collect::<Result<_>>()?)
    }

    fn encode_integers<T: Into<i128>, const N: usize>(
        &self,
        bytes: &[u8],
        read: impl Fn([u8; N]) -> T,
        real: impl Fn(T) -> f64,
    ) -> Result<Values> {
        match self.layout.encoding {
            Encoding::Reals => Ok(Values::Reals(decode(bytes, |bytes| real(read(bytes))))),
            Encoding::Raw => self.encode_raw(decode(bytes, |bytes| read(bytes).into())),
        }
    }

    fn encode_raw(&self, raw: Vec<i128>) -> Result<Values> {
        match raw.iter().enumerate().find_map(|(index, &raw)| Some((index, self.layout.refuses(raw)?))) {
            Some((index, cause)) => Err(self.at(index, cause)),
            None => Ok(Values::Raw(raw)),
        }
    }
}

/// NumPy's `longdouble`, which is that of the machine that reads it: x87's 80 bits, or else IEEE's 128.
/// NaN if the bits are of the other kind, as far as that shows.
fn long_double(bits: u128) -> f64 {
    let (top, digits, point) = if cfg!(any(target_arch = "x86", target_arch = "x86_64")) {
        ((bits >> 64) as u16, u128::from(bits as u64), 63)
    } else {
        let top = (bits >> 112) as u16;
        (top, bits << 16 >> 16 | u128::from(top << 1 != 0) << 112, 112)
    };
    let exponent = i32::from(top & 0x7fff);
    if exponent == 0x7fff || (exponent != 0) != (digits >> point == 1) {
        return f64::NAN;
    }
    libm::scalbn(digits as f64, exponent - 16383 - point).copysign(if top >> 15 == 1 { -1.0 } else { 1.0 })
}

fn decode<T, const N: usize>(bytes: &[u8], read: impl Fn([u8; N]) -> T) -> Vec<T> {
    bytes.as_chunks().0.iter().map(|&bytes| read(bytes)).collect()
}

/// The start of a file of `element`s, such as `<i4`. Its length is a multiple of `HEADER_LENGTH`.
pub(super) fn header(element: &str, shape: &[u64]) -> Vec<u8> {
    let shape: String = shape.iter().map(|len| format!("{len}, ")).collect();
    let shape = if shape.matches(',').count() == 1 { shape.trim_end() } else { shape.trim_end_matches([',', ' ']) };
    let fields = format!("{{'descr': '{element}', 'fortran_order': False, 'shape': ({shape}), }}");
    let before = MAGIC.len() + 4;
    let length = (before + fields.len() + 1).next_multiple_of(HEADER_LENGTH) - before;
    [MAGIC, &[1, 0], &(length as u16).to_le_bytes(), format!("{fields:<0$}\n", length - 1).as_bytes()].concat()
}

/// Writes rows of float64, or of 64-bit integers, whose number is known only at the end.
pub(super) struct NpyWriter<W> {
    file: W,
    element: &'static str,
    columns: usize,
    values: u64,
}

impl<W: Write + Seek> NpyWriter<W> {
    pub fn new(mut file: W, columns: usize, format: Format, encoding: Encoding) -> io::Result<Self> {
        let element = match encoding {
            Encoding::Reals => "f8",
            Encoding::Raw if format.max_raw() <= i128::from(i64::MAX) => "i8",
            Encoding::Raw if format.width() == 64 => "u8",
            Encoding::Raw => {
                return Err(io::Error::other(format!("npy has no integer that holds {format}; write a text file")));
            }
        };
        file.write_all(&[0; HEADER_LENGTH])?;
        Ok(Self { file, element, columns, values: 0 })
    }

    pub fn write(&mut self, values: &Values) -> io::Result<()> {
        self.values += values.len() as u64;
        match values {
            Values::Reals(reals) => self.file.write_all(bytemuck::cast_slice(reals)),
            Values::Raw(raw) => {
                self.file.write_all(bytemuck::cast_slice(&raw.iter().map(|&raw| raw as i64).collect::<Vec<_>>()))
            }
        }
    }

    /// Writes the header, and returns the file at its start.
    pub fn finish(mut self) -> io::Result<W> {
        let order = if cfg!(target_endian = "big") { '>' } else { '<' };
        let columns = self.columns as u64;
        self.file.rewind()?;
        self.file.write_all(&header(&format!("{order}{}", self.element), &[self.values / columns, columns]))?;
        self.file.rewind()?;
        Ok(self.file)
    }
}
