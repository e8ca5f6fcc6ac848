//! The shape that every result has.

/// Declares a result type: plain data with camelCase keys, to which a later release may add fields.
macro_rules! output {
    ($($(#[$meta:meta])* pub struct $name:ident $fields:tt)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        $(#[$meta])*
        pub struct $name $fields
    )*};
}
pub(crate) use output;
