//! Commands, buttons and the cards that answer them, for any front end.
