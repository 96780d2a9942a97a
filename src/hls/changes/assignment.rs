//! The text of one `--set`.

use crate::error::{Error, Result, suggestion};
use crate::hls::configuration::keys::{ATTRIBUTES, OF_A_BUILD, OF_THE_DESIGN, OF_THE_MODEL, PRECISIONS};
use crate::hls::configuration::{Level, snake_case};
use crate::hls::network::retype;

pub(crate) struct Assignment<'a> {
    pub text: &'a str,
    /// With the layer's name or class. `None` outside `HLSConfig`.
    pub section: Option<(Level, &'a str)>,
    /// The key in a configuration's own spelling.
    pub key: &'static str,
    pub value: &'a str,
}

fn known(word: &str, kind: &str, choices: &[&'static str]) -> Result<&'static str> {
    let is_it = |choice: &&str| choice.eq_ignore_ascii_case(word) || snake_case(choice) == snake_case(word);
    choices.iter().copied().find(is_it).ok_or_else(|| {
        let advice = match [&PRECISIONS[..], &ATTRIBUTES].concat().iter().any(is_it) {
            true if choices.contains(&"Precision") => {
                " for the whole model; set it under LayerType or LayerName".into()
            }
            true => " in a project; set one type of one layer, as in LayerName.fc1.Precision.result, or start from the model".into(),
            false => suggestion(word, choices.iter().copied()),
        };
        Error::new(format_args!("`{word}` is not a {kind} that can be changed{advice}"))
    })
}

impl<'a> Assignment<'a> {
    /// A model, unlike a project, can also be given other ports, and types that reach many parts.
    pub fn parse(text: &'a str, is_model: bool) -> Result<Self> {
        Self::split(text, is_model).map_err(|error| failed(text, error))
    }

    pub fn failed(&self, error: Error) -> Error {
        failed(self.text, error)
    }

    fn split(text: &'a str, is_model: bool) -> Result<Self> {
        let if_model = |keys: &'static [&'static str]| if is_model { keys } else { &[] };
        let of_model =
            [&OF_A_BUILD[..], &OF_THE_MODEL, if_model(&PRECISIONS), if_model(&["PipelineInterval", "BitExact"])]
                .concat();
        let (path, value) = text
            .split_once('=')
            .ok_or_else(|| Error::new("expected KEY=VALUE, such as LayerName.fc1.ReuseFactor=4"))?;
        let path = path.trim();
        let path = path.strip_prefix("HLSConfig.").unwrap_or(path);
        let Some((section, rest)) = path.split_once('.') else {
            if let Ok(key) = known(path, "setting", &of_model) {
                return Err(Error::new(format_args!("{key} belongs to a section; did you mean `Model.{key}`?")));
            }
            let key = known(path, "setting", &[&OF_THE_DESIGN[..], if_model(&["IOType"])].concat())?;
            return Ok(Self { text, section: None, key, value });
        };
        let (section, key) = match known(section, "section", &["Model", "LayerType", "LayerName"])? {
            "Model" => ((Level::Model, ""), known(rest, "setting", &of_model)?),
            section => {
                // A layer's name may have dots, but so may a key that hls4ml nests.
                let nested = rest.find(".Precision.").map(|at| (&rest[..at], &rest[at + 1..]));
                let (selector, key) = nested
                    .or(rest.rsplit_once('.'))
                    .ok_or_else(|| Error::new(format_args!("expected {section}.NAME.KEY=VALUE")))?;
                let level = if section == "LayerType" { Level::LayerType } else { Level::LayerName };
                (
                    (level, selector),
                    known(
                        key,
                        "setting",
                        &[&OF_A_BUILD[..], &retype::KEYS, if_model(&PRECISIONS), if_model(&ATTRIBUTES)].concat(),
                    )?,
                )
            }
        };
        Ok(Self { text, section: Some(section), key, value })
    }
}

fn failed(text: &str, error: Error) -> Error {
    Error::new(format_args!("cannot set {text}: {error}"))
}
