//! Behaviour, through the library's public face and through the binary.

mod command_line;
mod generator;
mod golden;
mod map_files;
mod mechanisms;
mod screens;
mod solver;
mod solver_against_brute_force;
mod support;
mod terrain;
mod track;
mod view;
