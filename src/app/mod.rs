//! Use cases: a request in, a typed outcome out.
