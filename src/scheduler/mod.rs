//! Work that falls due, and delivery of the outbox.
