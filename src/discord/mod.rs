//! The Discord front end, and the only module that knows serenity.
