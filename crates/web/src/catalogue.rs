//! Compiles a Fluent catalogue to the module that the page formats its messages from.
//!
//! The module's types are in `page/ui/catalogue.d.ts`.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use serde_json::{Map, Value, json};

/// The messages of a catalogue, by id.
pub(crate) struct Messages(Map<String, Value>);

impl Messages {
    /// Fails on what is not Fluent, and on the parts of Fluent that the page cannot format.
    pub(crate) fn compile(source: &str) -> Result<Self, String> {
        let resource = fluent_syntax::parser::parse_runtime(source)
            .map_err(|(_, errors)| format!("it is not Fluent: {errors:?}"))?;
        let mut messages = Map::new();
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let compiled = message.value.as_ref().and_then(pattern);
            messages.insert(id.into(), compiled.ok_or(format!("the page cannot format {id}"))?);
        }
        Ok(Self(messages))
    }

    /// The text of a message that has no placeables.
    fn plain(&self, id: &str) -> Result<&str, String> {
        self.0.get(id).and_then(Value::as_str).ok_or(format!("there is no plain message {id}"))
    }

    /// The source of a module that exports them as `messages`.
    pub(crate) fn module(&self) -> String {
        format!("export const messages = {};\n", json!(self.0))
    }

    /// Puts its message in the place of each `{{ id }}`, so that the words show before any script runs.
    pub(crate) fn fill(&self, html: &str) -> Result<String, String> {
        let mut parts = html.split("{{");
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (id, rest) = part.split_once("}}").ok_or("a {{ is not closed")?;
            let text = self.plain(id.trim())?;
            filled += &text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
            filled += rest;
        }
        Ok(filled)
    }
}

fn pattern(pattern: &Pattern<&str>) -> Option<Value> {
    let parts = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Some(json!(value)),
        PatternElement::Placeable { expression } => placeable(expression),
    });
    let mut parts = parts.collect::<Option<Vec<_>>>()?;
    if parts.len() == 1 { parts.pop() } else { Some(parts.into()) }
}

fn placeable(expression: &Expression<&str>) -> Option<Value> {
    match expression {
        Expression::Inline(expression) => inline(expression),
        Expression::Select { selector, variants } => {
            let default = variants.iter().position(|variant| variant.default)?;
            let variants = variants.iter().map(variant).collect::<Option<Vec<_>>>()?;
            Some(json!({ "select": variable(selector)?, "variants": variants, "default": default }))
        }
    }
}

fn variant(variant: &Variant<&str>) -> Option<Value> {
    let key = match variant.key {
        VariantKey::Identifier { name } => json!(name),
        VariantKey::NumberLiteral { value } => json!(value.parse::<f64>().ok()?),
    };
    Some(json!([key, pattern(&variant.value)?]))
}

fn inline(expression: &InlineExpression<&str>) -> Option<Value> {
    match expression {
        InlineExpression::StringLiteral { value } => {
            Some(json!(fluent_syntax::unicode::unescape_unicode_to_string(value)))
        }
        InlineExpression::MessageReference { id, attribute: None } => {
            Some(json!({ "message": id.name }))
        }
        InlineExpression::FunctionReference { id, arguments }
            if id.name == "NUMBER" && arguments.named.is_empty() =>
        {
            Some(json!({ "number": variable(arguments.positional.first()?)? }))
        }
        _ => Some(json!({ "variable": variable(expression)? })),
    }
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_page_cannot_format_is_refused() {
        for source in ["a = { -term }", "a = { DATETIME($d) }", "a =\n  .label = b", "a = {"] {
            assert!(Messages::compile(source).is_err(), "{source}");
        }
    }

    #[test]
    fn words_in_html_stay_text() {
        let messages = Messages::compile("a = <b> & \"c\"\nd = { $e }").unwrap();
        assert_eq!(messages.fill("<p>{{ a }}</p>").unwrap(), "<p>&lt;b> &amp; &quot;c&quot;</p>");
        assert!(messages.fill("{{ d }}").is_err());
    }
}
