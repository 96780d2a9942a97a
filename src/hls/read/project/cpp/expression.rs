//! Parsing names and expressions.

use super::ast::{Expression, Form, Name};
use super::lexer::Kind;
use super::parser::{Angles, Parser};
use crate::error::Result;

/// Binary operators, from the loosest to the tightest.
const PRECEDENCE: [&[&str]; 7] =
    [&["||"], &["&&"], &["==", "!="], &["<", "<=", ">", ">="], &["<<", ">>"], &["+", "-"], &["*", "/", "%"]];

impl Parser<'_> {
    pub fn name(&mut self, angles: Angles) -> Result<Name> {
        let start = self.span();
        self.eat("::");
        let mut parts = vec![self.word()?];
        while self.eat("::") {
            parts.push(self.word()?);
        }
        let mut arguments = Vec::new();
        if angles == Angles::Bracket && self.eat("<") {
            arguments = self.separated(">", |parser| parser.expression(Angles::Bracket))?;
        }
        Ok(Name { parts, arguments, span: self.since(&start) })
    }

    /// Items between commas, up to and including `close`.
    pub fn separated<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            if !self.eat(",") && !self.sees(close) {
                return Err(self.unexpected(&format!("`,` or `{close}`")));
            }
        }
        Ok(items)
    }

    pub fn expression(&mut self, angles: Angles) -> Result<Expression> {
        self.nested(|parser| {
            let condition = parser.binary(0, angles)?;
            if !parser.eat("?") {
                return Ok(condition);
            }
            let then = parser.expression(angles)?;
            parser.expect(":")?;
            let otherwise = parser.expression(angles)?;
            Ok(operator("?", vec![condition, then, otherwise]))
        })
    }

    fn binary(&mut self, level: usize, angles: Angles) -> Result<Expression> {
        let first = self.unary(angles)?;
        self.continue_binary(first, level, angles)
    }

    fn continue_binary(&mut self, left: Expression, level: usize, angles: Angles) -> Result<Expression> {
        let next = self.peek().filter(|token| token.kind == Kind::Symbol).map_or("", |token| token.text());
        // This is how each of a header's many weights ends.
        if next == "," {
            return Ok(left);
        }
        let next = if angles == Angles::Compare && self.sees_right_shift() { ">>" } else { next };
        let found = PRECEDENCE
            .iter()
            .enumerate()
            .skip(level)
            .find_map(|(level, symbols)| Some((level, *symbols.iter().find(|&&symbol| symbol == next)?)));
        let Some((tighter, symbol)) = found.filter(|&(_, symbol)| angles == Angles::Compare || symbol != ">") else {
            return Ok(left);
        };
        for _ in 0..=usize::from(symbol == ">>") {
            self.skip(());
        }
        self.nested(|parser| {
            let right = parser.binary(tighter + 1, angles)?;
            parser.continue_binary(operator(symbol, vec![left, right]), level, angles)
        })
    }

    fn unary(&mut self, angles: Angles) -> Result<Expression> {
        let start = self.span();
        let form = match self.peek().map(|token| token.kind) {
            Some(Kind::Number) => self.skip(Form::Number),
            Some(Kind::String) => self.skip(Form::String),
            Some(Kind::Word) => {
                self.eat("typename");
                let name = Box::new(self.name(angles)?);
                if self.eat("(") { Form::Call(name, self.arguments()?) } else { Form::Name(name) }
            }
            _ if self.eat("(") => {
                let inner = self.expression(Angles::Compare)?;
                self.expect(")")?;
                return Ok(inner);
            }
            _ if self.eat("{") => Form::List(self.separated("}", |parser| parser.expression(Angles::Compare))?),
            _ => {
                let symbol = ["-", "+", "!"].into_iter().find(|symbol| self.eat(symbol));
                let symbol = symbol.ok_or_else(|| self.unexpected("a value"))?;
                Form::Operator(symbol, vec![self.nested(|parser| parser.unary(angles))?])
            }
        };
        Ok(Expression { span: self.since(&start), form })
    }

    /// The rest of a call, after its `(`.
    pub fn arguments(&mut self) -> Result<Vec<Expression>> {
        self.separated(")", |parser| parser.expression(Angles::Compare))
    }
}

fn operator(symbol: &'static str, operands: Vec<Expression>) -> Expression {
    let span = operands[0].span.through(&operands[operands.len() - 1].span);
    Expression { span, form: Form::Operator(symbol, operands) }
}
