//! The text that a program prints whatever its size, which is a prompt, a title or a legend.

/// Two sizes can share a move by chance, but the first three share none at either end.
pub const SIZES_COMPARED: usize = 3;

/// A program's smallest outputs. The default knows of none.
#[derive(Debug, Default)]
pub struct ConstantText(Vec<String>);

impl ConstantText {
    pub fn among(outputs: Vec<String>) -> ConstantText {
        ConstantText(if outputs.len() < SIZES_COMPARED { Vec::new() } else { outputs })
    }

    /// Whether each output has this line, or opens with it as with a prompt.
    pub fn has(&self, text: &str) -> bool {
        let is_in = |output: &String| {
            output.trim_start().starts_with(text) && text.ends_with([':', '?'])
                || output.lines().any(|line| line.trim() == text)
        };
        !self.0.is_empty() && self.0.iter().all(is_in)
    }
}
