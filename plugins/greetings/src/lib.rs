use extism_pdk::{plugin_fn, FnResult};

#[plugin_fn]
pub fn hello(name: String) -> FnResult<String> {
    Ok(format!("👋 Hello, {}!", or_there(&name)))
}

#[plugin_fn]
pub fn hey(name: String) -> FnResult<String> {
    Ok(format!("🙂 Hey, {}! What's up?", or_there(&name)))
}

fn or_there(name: &str) -> &str {
    match name.trim() {
        "" => "there",
        name => name,
    }
}
