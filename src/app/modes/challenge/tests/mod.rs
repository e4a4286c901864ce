mod scoring;
mod starting;
mod timer;
