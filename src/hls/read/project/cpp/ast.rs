//! The syntax tree.

use super::lexer::{Span, Token};

/// `a::b<arguments>`: a type, a function or a constant.
#[derive(Clone, Debug)]
pub struct Name {
    /// There is at least one.
    pub parts: Vec<String>,
    pub arguments: Vec<Expression>,
    pub span: Span,
}

impl Name {
    pub fn last(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    pub fn path(&self) -> String {
        self.parts.join("::")
    }
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub span: Span,
    pub form: Form,
}

#[derive(Clone, Debug)]
pub enum Form {
    /// Its text is that of its span, as for `String`.
    Number,
    String,
    Name(Box<Name>),
    Call(Box<Name>, Vec<Expression>),
    /// An operator with one, two or three operands.
    Operator(&'static str, Vec<Expression>),
    List(Vec<Expression>),
}

impl Expression {
    pub fn name(&self) -> Option<&Name> {
        if let Form::Name(name) = &self.form { Some(name) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub of_type: Name,
    pub name: Name,
    pub is_reference: bool,
    /// The sizes of an array's dimensions.
    pub sizes: Vec<Expression>,
    pub value: Option<Expression>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: Name,
    pub parameters: Vec<Variable>,
    pub body: Vec<Item>,
    /// The brace that closes it.
    pub end: Span,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub function: Name,
    pub arguments: Vec<Expression>,
    /// Its semicolon.
    pub end: Span,
    /// The comment after it.
    pub comment: Option<String>,
}

/// `for (int counter = 0; counter < count; counter++) { ... }`
#[derive(Clone, Debug)]
pub struct Loop {
    pub span: Span,
    pub counter: String,
    pub count: Expression,
    pub body: Vec<Item>,
}

#[derive(Clone, Debug)]
pub enum Item {
    /// `typedef` or `using`.
    Alias {
        name: Name,
        target: Name,
    },
    Struct {
        name: Name,
        base: Option<Name>,
        members: Vec<Item>,
    },
    /// Its items follow it, as if there were no namespace.
    Namespace(String),
    Variable(Variable),
    Function(Function),
    Call(Call),
    /// `if (!flag) { ... }`, with the assignment that sets the flag left out.
    Once(Vec<Item>),
    Loop(Loop),
    Pragma(Span, Vec<Token>),
}
