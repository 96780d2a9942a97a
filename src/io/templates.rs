//! Source code from templates. They are Jinja, but with `${name}`, since Verilog has double braces of its own.

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, UndefinedBehavior};
use serde_json::Value;

use crate::error::{Error, Result};

/// The names and texts of files in the folder `templates` beside the caller.
macro_rules! templates {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("templates/", $name)))),*]
    };
}
pub(crate) use templates;

pub(crate) struct Templates(Environment<'static>);

impl Templates {
    /// Each can use `top`, and `bits(count)` for the width of a counter.
    pub fn new(templates: &[(&'static str, &'static str)], top: &str) -> Result<Self> {
        let mut environment = Environment::new();
        let syntax = SyntaxConfig::builder()
            .variable_delimiters("${", "}")
            .trim_blocks(true)
            .lstrip_blocks(true)
            .keep_trailing_newline(true)
            .build();
        environment.set_syntax(syntax.map_err(Error::new)?);
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_auto_escape_callback(|_| AutoEscape::None);
        environment.add_global("top", top);
        environment.add_function("bits", |count: usize| crate::num::ceil_log2(count).max(1));
        templates.iter().try_for_each(|(name, text)| environment.add_template(name, text)).map_err(Error::new)?;
        Ok(Self(environment))
    }

    pub fn render(&self, name: &str, context: &Value) -> Result<String> {
        self.0
            .get_template(name)
            .and_then(|template| template.render(Serde(context)))
            .map_err(|error| Error::new(format_args!("{error:#}")))
    }
}
