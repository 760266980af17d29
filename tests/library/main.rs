//! The tests of the library, as one program: each further one would be compiled and linked anew.

mod algorithms;
mod api;
mod approximate;
mod common;
mod layers;
mod limits;
mod notation;
mod page;
mod parameter_files;
mod puzzles;
mod random;
mod teaching;
mod textbook;
mod wide_puzzles;
