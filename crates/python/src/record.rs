//! Results as dictionaries, of which the Python makes its data classes.

use queens::Square;
use serde::Serialize;

/// A `dict` with these keys and values.
macro_rules! record {
    ($py:expr, $($key:ident: $value:expr),* $(,)?) => {{
        let record = pyo3::types::PyDict::new($py);
        $(record.set_item(stringify!($key), $value)?;)*
        record
    }};
}
pub(crate) use record;

pub fn pair(square: Square) -> (usize, usize) {
    (square.row, square.column)
}

/// What the command's JSON calls a variant of an enum.
pub fn name_of(variant: impl Serialize) -> Option<String> {
    Some(serde_json::to_value(variant).ok()?.as_str()?.to_owned())
}
