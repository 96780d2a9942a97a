//! The inputs or the outputs of a design. In memory each port has its own values; in a file, a
//! sample's row holds one port after another.

use super::{Data, Encoding, Layout, PortRole, SampleReader, TableOptions, Values};
use crate::error::{Error, Result, counted};
use crate::num::Format;

#[derive(Clone, Debug)]
pub(crate) struct Port {
    pub name: String,
    pub len: usize,
    pub format: Format,
    /// Those of one sample. They are flat unless the design tells them.
    pub axes: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Ports {
    role: PortRole,
    /// There is at least one.
    pub each: Vec<Port>,
    /// How many samples a file must have, if that is known.
    pub total: Option<u64>,
}

impl Ports {
    pub fn new(role: PortRole, each: impl Iterator<Item = (String, usize, Format)>) -> Self {
        Self {
            role,
            each: each.map(|(name, len, format)| Port { name, len, format, axes: vec![len] }).collect(),
            total: None,
        }
    }

    pub fn with_total(self, total: Option<u64>) -> Self {
        Self { total, ..self }
    }

    /// With the axes of each port, where they fit its length.
    pub fn with_axes(mut self, axes: &[Vec<usize>]) -> Self {
        for (port, axes) in self.each.iter_mut().zip(axes) {
            if axes.iter().product::<usize>() == port.len {
                port.axes.clone_from(axes);
            }
        }
        self
    }

    /// Only the ports with these indices.
    pub fn only(&self, ports: &[usize]) -> Self {
        Self { each: ports.iter().map(|&port| self.each[port].clone()).collect(), ..*self }
    }

    /// The values in a row.
    pub fn columns(&self) -> usize {
        self.each.iter().map(|port| port.len).sum()
    }

    /// That of a file with all ports. Its type holds the raw values of each.
    pub fn layout(&self, encoding: Encoding) -> Layout {
        let bits = |port: &Port| port.format.width() + u32::from(!port.format.is_signed());
        let format = match &self.each[..] {
            [first, others @ ..] if others.iter().all(|port| port.format == first.format) => first.format,
            all => Format::int(all.iter().map(bits).max().unwrap_or(1).min(Format::MAX_WIDTH)).unwrap_or(all[0].format),
        };
        Layout {
            role: self.role,
            columns: self.columns(),
            format,
            encoding,
            samples: self.total,
            table: TableOptions::default(),
            may_be_labels: self.role == PortRole::Output && matches!(self.each[..], [Port { len: 2.., .. }]),
        }
    }

    pub fn samples(&self, values: &[Values]) -> usize {
        values[0].len() / self.each[0].len
    }

    /// One sample of each port, as its type holds it.
    pub fn raw_sample(&self, values: &[Values], sample: usize) -> impl Iterator<Item = Vec<i128>> {
        let ports = self.each.iter().zip(values);
        ports.map(move |(port, values)| values.to_raw(sample * port.len..(sample + 1) * port.len, port.format))
    }

    pub fn split(&self, rows: Values) -> Vec<Values> {
        fn columns<T: Copy>(rows: &[T], width: usize, start: usize, len: usize) -> Vec<T> {
            rows.chunks(width).flat_map(|row| &row[start..start + len]).copied().collect()
        }
        if self.each.len() == 1 {
            return vec![rows];
        }
        let width = self.columns();
        let mut end = 0;
        let of_port = |&Port { len, .. }: &Port| {
            end += len;
            match &rows {
                Values::Reals(reals) => Values::Reals(columns(reals, width, end - len, len)),
                Values::Raw(raw) => Values::Raw(columns(raw, width, end - len, len)),
            }
        };
        self.each.iter().map(of_port).collect()
    }

    /// The ports must all have the same encoding.
    pub fn join(&self, mut ports: Vec<Values>) -> Values {
        if ports.len() == 1 {
            return ports.remove(0);
        }
        let mut rows = if let Values::Raw(_) = ports[0] { Values::Raw(Vec::new()) } else { Values::Reals(Vec::new()) };
        for sample in 0..self.samples(&ports) {
            for (Port { len, .. }, values) in self.each.iter().zip(&ports) {
                match (&mut rows, values) {
                    (Values::Reals(rows), Values::Reals(port)) => rows.extend(&port[sample * len..][..*len]),
                    (Values::Raw(rows), Values::Raw(port)) => rows.extend(&port[sample * len..][..*len]),
                    _ => debug_assert!(false, "the encodings differ"),
                }
            }
        }
        rows
    }
}

/// The samples of all ports, from one file or from one for each.
pub(crate) struct PortReader {
    ports: Ports,
    pub files: Vec<SampleReader>,
}

impl PortReader {
    pub fn open(sources: &[Data], ports: Ports, encoding: Encoding, table: TableOptions) -> Result<Self> {
        let whole = Layout { table, ..ports.layout(encoding) };
        let files = match sources {
            [data] if let [port] = &ports.each[..] => vec![SampleReader::open(data, whole, &port.axes)?],
            [data] => vec![SampleReader::open(data, whole, &[whole.columns])?],
            _ if sources.len() == ports.each.len() => {
                let open = |(data, port): (&Data, &Port)| {
                    SampleReader::open(data, Layout { columns: port.len, format: port.format, ..whole }, &port.axes)
                };
                sources.iter().zip(&ports.each).map(open).collect::<Result<_>>()?
            }
            _ => {
                let names: Vec<_> = ports.each.iter().map(|port| port.name.as_str()).collect();
                return Err(Error::new(format_args!(
                    "{} files are given, but the design has {}: {}",
                    sources.len(),
                    counted(names.len(), ports.role.name()),
                    names.join(", ")
                )));
            }
        };
        Ok(Self { ports, files })
    }

    /// The file that holds the values of `port`.
    pub fn file_of(&self, port: usize) -> &SampleReader {
        self.files.get(port).unwrap_or(&self.files[0])
    }

    /// Up to `samples` more of each port, and fewer only at the end.
    pub fn next(&mut self, samples: usize) -> Result<Option<Vec<Values>>> {
        if let [file] = &mut self.files[..] {
            let Some(rows) = file.next(samples)? else { return Ok(None) };
            let values = self.ports.split(rows);
            return self.check_ranges(&values).map(|()| Some(values));
        }
        let values = self.files.iter_mut().map(|file| file.next(samples)).collect::<Result<Vec<_>>>()?;
        let count = |port: usize| values[port].as_ref().map_or(0, |values| values.len() / self.ports.each[port].len);
        if let Some(other) = (1..values.len()).find(|&port| count(port) != count(0)) {
            let (short, long) = if count(other) < count(0) { (other, 0) } else { (0, other) };
            let cause = format_args!("has fewer samples than {}", self.files[long].path().display());
            return Err(Error::in_file(self.files[short].path(), cause));
        }
        Ok(values.into_iter().collect())
    }

    /// The reader of a file with several ports knows only the range of them all.
    fn check_ranges(&self, values: &[Values]) -> Result<()> {
        if values.len() > 1 {
            for (port, values) in self.ports.each.iter().zip(values) {
                let layout = Layout { format: port.format, ..self.ports.layout(Encoding::Raw) };
                if let Values::Raw(raw) = values
                    && let Some(cause) = raw.iter().find_map(|&raw| layout.refuses(raw))
                {
                    return Err(Error::in_file(
                        self.files[0].path(),
                        format_args!("{} `{}`: {cause}", layout.role.name(), port.name),
                    ));
                }
            }
        }
        Ok(())
    }
}
