//! The readers and writers, through the public API.

mod answers;
mod cases;
mod damage;
mod every_line;
mod json;
mod links;
mod penpa;
mod programs;
mod recorded;
mod round_trip;
mod share;
mod stencil;
mod streams;
mod support;
mod typed;
mod variants;
mod words;
