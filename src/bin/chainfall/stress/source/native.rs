//! C and C++.

use std::env::consts::EXE_SUFFIX;

use super::tool::{ANSWER_FILE, Build, Launch, find_tool};
use crate::failure::{Failure, tell};
use crate::stress::tail::tail;

/// The judges' usual one first. C++17 drops `register`, and its `std::visit` clashes with a global `visit`.
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++14", "-std=gnu++20"];
/// Windows gives a program 1 MiB of stack, far less than the judges do.
const WINDOWS_STACK: &str = "-Wl,--stack,268435456";

pub fn compile(build: &Build, may_be_c: bool) -> Result<Launch, Failure> {
    build.rewrite(build.text)?;
    let program = build.place(&format!("program{EXE_SUFFIX}"));
    let c_driver = build.write("driver.c", include_str!("drivers/driver.c"))?;
    let cpp_driver = build.write("driver.cpp", include_str!("drivers/driver.cpp"))?;
    let way = |compiler: &str, flags: &[&str], driver| {
        let start = Launch::new(compiler).with(flags).with(["-O2", "-DONLINE_JUDGE"]);
        let with_source = match build.parameters {
            Some(count) => start
                .with(["-Dmain=own_main", &format!("-DPARAMETERS={count}"), "-include"])
                .with([&build.copy, driver]),
            None => start.with([&build.copy]),
        };
        let stack = (cfg!(windows) && compiler.starts_with('g')).then_some(WINDOWS_STACK);
        with_source.with(["-o"]).with([&program]).with((!cfg!(windows)).then_some("-lm")).with(stack)
    };

    let mut ways = Vec::new();
    if may_be_c {
        ways.push(way(find_tool(&["gcc", "clang", "cc"], "--version")?, &["-x", "c", "-std=gnu11"], &c_driver));
    }
    // Many a `.c` file holds C++.
    match find_tool(&["g++", "clang++", "c++"], "--version") {
        Ok(compiler) => ways.extend(CPP_STANDARDS.map(|standard| way(compiler, &["-x", "c++", standard], &cpp_driver))),
        Err(missing) if !may_be_c => return Err(missing),
        Err(_) => {}
    }
    // A C compiler stops at the first C++ header, and that one error would hide the real ones.
    let has_cpp = build.text.contains("using namespace") || build.text.contains("std::");
    let skipped = usize::from(may_be_c && has_cpp && ways.len() > 1);
    let warnings = build.compile(&build.copy, ways.into_iter().skip(skipped))?;
    // Optimised C++ crashes or hangs where a function ends without its `return`, and nothing else would say why.
    let is_missing_return = |line: &&str| line.ends_with("[-Wreturn-type]") && build.parameters.is_none();
    if let Some(warning) = warnings.lines().find(is_missing_return) {
        tell(format_args!("note: a missing return can crash an optimised program: {}", tail(warning).trim_end()));
    }
    Ok(Launch::new(program).with(build.parameters.map(|_| ANSWER_FILE)))
}
