use heck::ToUpperCamelCase;

/// The source of an enum with a variant for each name.
pub fn enumeration(name: &str, doc: &str, names: &[String]) -> String {
    let variants: String = names.iter().map(|name| name.to_upper_camel_case() + ",").collect();
    format!("#[doc = {doc:?}] #[derive(Clone, Copy, PartialEq, Eq)] pub enum {name} {{ {variants} }}\n")
}
