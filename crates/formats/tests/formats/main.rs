//! The readers and writers, through the public API.

mod damage;
mod json;
mod links;
mod penpa;
mod programs;
mod recorded;
mod round_trip;
mod share;
mod streams;
mod support;
mod typed;
