//! Embeds the page anew when a file is added to it, which the compiler would not notice.

fn main() {
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=page");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
