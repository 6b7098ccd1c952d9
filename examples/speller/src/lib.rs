use extism_pdk::{plugin_fn, FnResult};

#[plugin_fn]
pub fn count_letters(word: String) -> FnResult<String> {
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    Ok(format!("The word {word} has {letters} letters."))
}
