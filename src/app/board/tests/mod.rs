mod one_board;
mod secrets;
