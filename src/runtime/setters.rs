//! Methods that set an option and return the options, so that they can be built in one expression.

/// For each named field, a method of that name. `maybe` is for an `Option`, and takes a plain value
/// too. `count` is for the number of threads, and takes a plain number.
macro_rules! setters {
    ($options:ty { $($kind:ident $field:ident $(: $type:ty)?),* $(,)? }) => {
        impl $options {
            $(setters!(@$kind $field $($type)?);)*
        }
    };
    (@set $field:ident $type:ty) => {
        #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub fn $field(mut self, $field: $type) -> Self {
            self.$field = $field;
            self
        }
    };
    (@maybe $field:ident $type:ty) => {
        #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub fn $field(mut self, $field: impl Into<Option<$type>>) -> Self {
            self.$field = $field.into();
            self
        }
    };
    (@count $field:ident) => {
        /// Sets the most threads to use. 0 means the cores that the process may use.
        #[must_use]
        pub fn $field(mut self, $field: usize) -> Self {
            self.$field = std::num::NonZeroUsize::new($field).unwrap_or_else(crate::runtime::parallel::cores);
            self
        }
    };
}

pub(crate) use setters;
