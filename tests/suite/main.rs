//! Behaviour, through the library's public face and through the binary.

mod blasting;
mod bot;
mod caves;
mod command_line;
mod content;
mod generator;
mod golden;
mod map_files;
mod mechanisms;
mod monsters;
mod party;
mod player;
mod saves;
mod scenario;
mod screens;
mod solver;
mod solver_against_brute_force;
mod spells;
mod support;
mod terrain;
mod track;
mod view;
