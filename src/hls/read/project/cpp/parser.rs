//! Parsing declarations and statements.

use std::collections::HashSet;

use super::ast::{Call, Expression, Function, Item, Loop, Name, Variable};
use super::lexer::{Kind, Span, Token};
use crate::error::{Error, Result};

const MAX_DEPTH: usize = 100;
/// Recovering from one can cost a pass over the file.
const MAX_ERRORS: usize = 200;
const QUALIFIERS: [&str; 6] = ["static", "const", "constexpr", "inline", "extern", "typename"];
const INTEGER_WORDS: [&str; 6] = ["unsigned", "signed", "int", "long", "short", "char"];
const CONTROL_WORDS: [&str; 8] = ["for", "while", "do", "switch", "return", "goto", "else", "asm"];

pub struct Parser<'a> {
    tokens: &'a [Token],
    next: usize,
    /// Where to point when the tokens run out.
    end: Span,
    /// The function whose body matters.
    top: &'a str,
    depth: usize,
    unread: Unread,
    errors: usize,
}

/// What is beyond this parser.
#[derive(Default)]
pub struct Unread {
    pub first_error: Option<Error>,
    /// The first that leaves the top function itself in doubt.
    pub in_top: Option<Error>,
    /// The words of the declarations that are left out.
    pub words: HashSet<String>,
}

/// The items of a file. Parsing goes on after an error, so that an
/// unsupported layer can be named although its declarations are beyond this parser.
pub fn parse(tokens: &[Token], top: &str, end: Span) -> (Vec<Item>, Unread) {
    let mut parser = Parser { tokens, next: 0, end, top, depth: 0, unread: Unread::default(), errors: 0 };
    let mut items = Vec::new();
    while parser.peek().is_some() {
        parser.item_or_recover(&mut items, false);
    }
    (items, parser.unread)
}

/// The name of the top function: `usual`, unless the file defines no such function and just one other that calls hls4ml.
pub fn top_name<'a>(tokens: &'a [Token], usual: &'a str) -> &'a str {
    let mut callers = Vec::new();
    for function in tokens.split(|token| token.text() == "void").skip(1) {
        let [name, rest @ ..] = function else { continue };
        let mut body = rest.iter().map(Token::text).skip_while(|text| ![";", "{"].contains(text));
        if body.next() != Some("{") {
            continue;
        }
        if name.text() == usual {
            return usual;
        }
        if body.any(|text| text == "nnet") {
            callers.push(name.text());
        }
    }
    if let [only] = callers[..] { only } else { usual }
}

impl<'a> Parser<'a> {
    pub fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.next)
    }

    #[inline]
    pub fn sees(&self, text: &str) -> bool {
        self.peek().is_some_and(|token| token.text() == text)
    }

    /// The lexer leaves `>>` as two tokens.
    pub fn sees_right_shift(&self) -> bool {
        matches!(self.tokens.get(self.next..), Some([first, second, ..]) if first.text() == ">" && second.text() == ">")
    }

    #[inline]
    pub fn eat(&mut self, text: &str) -> bool {
        self.sees(text) && self.skip(true)
    }

    pub fn skip<T>(&mut self, result: T) -> T {
        self.next += 1;
        result
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.unexpected(&format!("`{text}`"))) }
    }

    pub fn word(&mut self) -> Result<String> {
        let word = self.peek().filter(|token| token.kind == Kind::Word).ok_or_else(|| self.unexpected("a name"))?;
        Ok(self.skip(word.text().into()))
    }

    pub fn span(&self) -> Span {
        self.peek().map_or(&self.end, |token| &token.span).clone()
    }

    pub fn since(&self, start: &Span) -> Span {
        start.through(&self.tokens[self.next - 1].span)
    }

    pub fn unexpected(&self, wanted: &str) -> Error {
        let previous = self.next.checked_sub(1).map(|previous| &self.tokens[previous].span);
        match (self.peek(), previous) {
            (Some(token), Some(previous)) if token.span.source.path != previous.source.path && self.depth > 1 => {
                previous.error(format_args!("expected {wanted} after this; is the file cut off?"))
            }
            (Some(token), _) => {
                token.span.error(format_args!("expected {wanted}, found `{}`", token.text().escape_debug()))
            }
            (None, _) => self.end.error(format_args!("expected {wanted}, but the file ends; is it cut off?")),
        }
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= MAX_DEPTH {
            return Err(self.span().error("this is nested too deeply"));
        }
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    fn item_or_recover(&mut self, items: &mut Vec<Item>, in_function: bool) {
        let start = self.next;
        let Err(error) = self.nested(|parser| parser.item(items, in_function)) else { return };
        self.errors += 1;
        if in_function || self.errors >= MAX_ERRORS {
            self.unread.in_top.get_or_insert(error.clone());
        }
        self.unread.first_error.get_or_insert(error);
        self.next = if self.errors < MAX_ERRORS { start } else { self.tokens.len() };
        self.skip_item();
        self.unread.words.extend(self.tokens[start..self.next].iter().map(|token| token.text().into()));
    }

    fn skip_item(&mut self) {
        let mut braces = 0;
        while let Some(token) = self.peek() {
            self.next += 1;
            braces += i32::from(token.text() == "{") - i32::from(token.text() == "}");
            if braces <= 0 && matches!(token.text(), ";" | "}") {
                break;
            }
        }
    }

    fn block(&mut self, in_function: bool) -> Result<Vec<Item>> {
        self.expect("{")?;
        let mut items = Vec::new();
        while self.peek().is_some() && !self.sees("}") {
            self.item_or_recover(&mut items, in_function);
        }
        self.expect("}").map(|()| items)
    }

    fn item(&mut self, items: &mut Vec<Item>, in_function: bool) -> Result<()> {
        let start = self.span();
        if self.peek().is_some_and(|token| token.kind == Kind::PragmaStart) {
            let words = self.tokens[self.next + 1..].iter().take_while(|token| token.kind != Kind::PragmaEnd);
            let words: Vec<_> = words.cloned().collect();
            self.next += words.len() + 2;
            items.push(Item::Pragma(start, words));
        } else if self.eat("namespace") {
            items.push(Item::Namespace(self.word()?));
            items.extend(self.block(false)?);
        } else if self.eat("template") {
            self.expect("<")?;
            while self.peek().is_some_and(|token| !matches!(token.text(), ">" | ";" | "{")) {
                self.next += 1;
            }
            self.expect(">")?;
            self.expect("using")?;
            items.push(self.using()?);
        } else if self.eat("using") {
            items.push(self.using()?);
        } else if self.eat("typedef") {
            let target = if self.eat("struct") { self.structure(items)? } else { self.type_name()? };
            items.push(Item::Alias { name: self.name(Angles::Compare)?, target });
            self.expect(";")?;
        } else if self.eat("struct") {
            self.structure(items)?;
            self.expect(";")?;
        } else if self.eat("if") {
            items.push(self.once(&start)?);
        } else if in_function && self.eat("for") {
            items.push(self.counted_loop(start)?);
        } else if CONTROL_WORDS.iter().any(|word| self.sees(word)) {
            return Err(
                start.error(format_args!("`{}` is not supported; only calls of hls4ml's layers are", start.text()))
            );
        } else if !self.eat(";") {
            items.extend(self.declaration_or_call(in_function)?);
        }
        Ok(())
    }

    fn using(&mut self) -> Result<Item> {
        let item = if self.eat("namespace") {
            Item::Namespace(self.word()?)
        } else {
            let name = self.name(Angles::Compare)?;
            self.expect("=")?;
            Item::Alias { name, target: self.type_name()? }
        };
        self.expect(";").map(|()| item)
    }

    fn structure(&mut self, items: &mut Vec<Item>) -> Result<Name> {
        let name = self.name(Angles::Compare)?;
        let mut base = None;
        if self.eat(":") {
            self.eat("public");
            base = Some(self.name(Angles::Bracket)?);
        }
        let earlier_errors = self.errors;
        let members = self.block(false)?;
        // Without one of its members, it would mean something else.
        if self.errors == earlier_errors {
            items.push(Item::Struct { name: name.clone(), base, members });
        } else {
            self.unread.words.insert(name.last().into());
        }
        Ok(name)
    }

    /// The guard under which the C simulation loads its weights.
    fn once(&mut self, start: &Span) -> Result<Item> {
        if !(self.eat("(") && self.eat("!") && self.eat("loaded_weights") && self.eat(")")) && self.peek().is_some() {
            return Err(start.error("`if` is not supported, but for the one that loads the weights"));
        }
        Ok(Item::Once(self.block(true)?))
    }

    /// The loop of a TimeDistributed layer.
    fn counted_loop(&mut self, span: Span) -> Result<Item> {
        let other = |_| span.error("`for` is not supported, but for the loop that hls4ml writes over time steps");
        let (counter, count) = self.loop_header().map_err(other)?;
        Ok(Item::Loop(Loop { span, counter, count, body: self.block(true)? }))
    }

    fn loop_header(&mut self) -> Result<(String, Expression)> {
        self.expect("(")?;
        self.expect("int")?;
        let counter = self.word()?;
        ["=", "0", ";", &counter, "<"].into_iter().try_for_each(|text| self.expect(text))?;
        let count = self.expression(Angles::Compare)?;
        [";", &counter, "+", "+", ")"].into_iter().try_for_each(|text| self.expect(text))?;
        Ok((counter, count))
    }

    fn type_name(&mut self) -> Result<Name> {
        while QUALIFIERS.iter().any(|word| self.eat(word)) {}
        let name = self.name(Angles::Bracket)?;
        if INTEGER_WORDS.contains(&name.last()) {
            while INTEGER_WORDS.iter().any(|word| self.eat(word)) {}
        }
        self.eat("const");
        Ok(name)
    }

    fn variable(&mut self, of_type: Name) -> Result<Variable> {
        let is_reference = self.eat("&");
        // The configuration of a transpose points to its shapes.
        if self.eat("*") {
            self.expect("const")?;
        }
        let name = self.name(Angles::Compare)?;
        let mut sizes = Vec::new();
        while self.eat("[") {
            if !self.sees("]") {
                sizes.push(self.expression(Angles::Compare)?);
            }
            self.expect("]")?;
        }
        let value = if self.eat("=") { Some(self.expression(Angles::Compare)?) } else { None };
        Ok(Variable { of_type, name, is_reference, sizes, value })
    }

    fn declaration_or_call(&mut self, in_function: bool) -> Result<Option<Item>> {
        let first = self.type_name()?;
        if self.eat("(") {
            let arguments = self.arguments()?;
            self.expect(";")?;
            let semicolon = &self.tokens[self.next - 1];
            let comment = semicolon.comment.clone().map(|bytes| semicolon.span.source.text[bytes].trim().to_owned());
            return Ok(Some(Item::Call(Call { function: first, arguments, end: semicolon.span.clone(), comment })));
        }
        if first.last() == "loaded_weights" && self.eat("=") {
            self.expect("true")?;
            return self.expect(";").map(|()| None);
        }
        // Up to hls4ml 0.6, the top function reports the sizes of its ports.
        if first.last().starts_with("const_size_") && self.eat("=") {
            self.expression(Angles::Compare)?;
            return self.expect(";").map(|()| None);
        }
        if in_function && self.peek().is_some_and(|token| token.kind == Kind::Symbol && token.text() != "&") {
            return Err(first.span.error("this statement is not supported; only calls of hls4ml's layers are"));
        }
        // Under distributed arithmetic, a configuration points to its function.
        if !in_function && first.last() == "auto" {
            return self.using().map(Some);
        }
        let variable = self.variable(first)?;
        if self.eat("(") {
            if !in_function {
                if variable.name.last() != self.top {
                    // A call of any other function is refused, so what it does cannot matter.
                    self.skip_item();
                    return Ok(None);
                }
                return self.function(variable.name);
            }
            // A stream's constructor takes only its name.
            self.arguments()?;
        }
        self.expect(";").map(|()| Some(Item::Variable(variable)))
    }

    fn function(&mut self, name: Name) -> Result<Option<Item>> {
        let parameters = self.separated(")", |parser| {
            let of_type = parser.type_name()?;
            parser.variable(of_type)
        })?;
        if self.eat(";") {
            return Ok(None);
        }
        let body = self.block(true)?;
        let end = self.tokens[self.next - 1].span.clone();
        Ok(Some(Item::Function(Function { name, parameters, body, end })))
    }
}

/// Whether `<` and `>` bracket a template's arguments or compare. hls4ml never mixes the two in
/// one expression, so the position decides and no symbol table is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Angles {
    Bracket,
    Compare,
}
