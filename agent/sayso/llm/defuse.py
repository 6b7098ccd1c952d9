"""Keeps text from callers and tools from being read as a chat template's control tokens."""

import re

# Servers tokenize a whole prompt with special tokens on, so "<|im_end|>" in a tool's result would end its message.
_CONTROL = re.compile(
    r"""
      <(?=[|｜])                                                # ChatML, Llama 3, Phi, DeepSeek
    | <(?=\w+\|>)
    | <(?=/?(?:s|bos|eos|think|tools?|tool_\w+|function[\w=]*|\w+_of_\w+)>)  # Llama 2, Gemma, Qwen
    | <(?=</?SYS>>)
    | \[(?=/?(?:INST|SYSTEM_PROMPT|AVAILABLE_TOOLS|TOOL_[A-Z]+|ARGS|CALL_ID|THINK)\])  # Mistral
    """,
    re.VERBOSE,
)


def defuse(text: str) -> str:
    """Break each control token with a space, which keeps it readable and cannot join two halves into a new one."""
    return _CONTROL.sub(r"\g<0> ", text)
