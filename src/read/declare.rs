//! Macros that declare a type of the file or of the options once, for its fields, its reader and its JSON Schema.

/// Declares objects of the design file: each struct, its reader and its JSON Schema.
macro_rules! records {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$field_meta:meta])* $key:literal => $field:ident: $type:ty,)*
    })*) => {$(
        #[derive(Clone, Debug, Default)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $(#[$meta])*
        $vis struct $name {
            $($(#[$field_meta])* #[cfg_attr(feature = "schema", schemars(rename = $key))] pub $field: $type,)*
        }

        impl $crate::read::Read for $name {
            fn read(value: &mut serde_json::Value, reader: &mut $crate::read::Reader) -> Option<Self> {
                let fields = reader.object(value)?;
                reader.other_keys(fields, &[$($key),*]);
                Some(Self { $($field: reader.field(fields, $key),)* })
            }
        }
    )*};
}
pub(crate) use records;

/// Declares the options of a public function: every field optional, and each with a setter for Rust callers.
macro_rules! options_of {
    ($($(#[$meta:meta])* pub struct $name:ident {
        $($(#[doc = $doc:literal])* $key:literal => $field:ident: $type:ty,)*
    })*) => {$(
        $crate::read::declare::records! {
            $(#[$meta])* #[non_exhaustive] pub struct $name { $($(#[doc = $doc])* $key => $field: Option<$type>,)* }
        }

        impl $name {$(
            $(#[doc = $doc])*
            #[must_use]
            pub fn $field(mut self, value: $type) -> Self {
                self.$field = Some(value);
                self
            }
        )*}
    )*};
}
pub(crate) use options_of;

/// Declares closed sets of words, read in any letter case and written in the given one.
macro_rules! words {
    ($($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$word_meta:meta])* $variant:ident = $word:literal,)* })*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $(#[$meta])*
        $vis enum $name { $($(#[$word_meta])* #[serde(rename = $word)] $variant,)* }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self { $(Self::$variant => $word,)* })
            }
        }

        impl $crate::read::Read for $name {
            fn read(value: &mut serde_json::Value, reader: &mut $crate::read::Reader) -> Option<Self> {
                reader.word(value, &[$($word),*]).map(|index| [$(Self::$variant),*][index])
            }
        }
    )*};
}
pub(crate) use words;

/// Declares a value with two forms, which `$test` tells apart.
macro_rules! either {
    ($(#[$meta:meta])* $name:ident { $first:ident($first_type:ty) if $test:ident, $second:ident($second_type:ty) }) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(untagged))]
        pub(crate) enum $name {
            $first($first_type),
            $second($second_type),
        }

        impl Default for $name {
            fn default() -> Self {
                Self::$second(Default::default())
            }
        }

        impl $crate::read::Read for $name {
            fn read(value: &mut serde_json::Value, reader: &mut $crate::read::Reader) -> Option<Self> {
                if value.$test() {
                    $crate::read::Read::read(value, reader).map(Self::$first)
                } else {
                    $crate::read::Read::read(value, reader).map(Self::$second)
                }
            }
        }
    };
}
pub(crate) use either;

/// Declares the one word by which an object's `type` tells it from the others of its list.
macro_rules! tag {
    ($name:ident = $word:literal) => {
        $crate::read::declare::words! {
            /// The `type` of one kind of object.
            pub(crate) enum $name {
                #[default]
                Word = $word,
            }
        }
    };
}
pub(crate) use tag;
