"""Arithmetic, read from a syntax tree. Every value is a float, so no expression can take long or grow large."""

import ast
import math
import operator
import re
from collections.abc import Callable
from decimal import Decimal

from sayso import ToolError, tool

_MAX_LENGTH = 300
_NUMBER = r"(\d+(?:\.\d+)?)"
_SPELLINGS = {
    r"(?<![\d.,])\d{1,3}(,\d{3})+(?![\d,])": lambda match: match[0].replace(",", ""),
    r"(?<![\w.])0+(?=\d)": "",
    r"[$€£]|[=?]+\s*$": "",
    rf"(?:the )?square root of {_NUMBER}|√\s*{_NUMBER}": r"sqrt(\1\2)",
    rf"{_NUMBER}\s*(?:%|percent)\s*of\b": r"(\1/100)*",
    # As on a pocket calculator, "80 + 15%" adds 15% of 80.
    rf"^\s*{_NUMBER}\s*(\+|-|plus|minus)\s*{_NUMBER}\s*(?:%|percent)\s*$": r"\1*(100 \2 \3)/100",
    rf"{_NUMBER}\s*(?:percent|%(?!\s*[\d(]))": r"(\1/100)",
    r"\^|\bto the power of\b": "**",
    r"\bsquared\b|²": "**2",
    r"\bcubed\b|³": "**3",
    r"×|\btimes\b|\bmultiplied by\b|(?<![a-z])x(?![a-z])": "*",
    r"÷|\bdivided by\b|\bover\b": "/",
    r"\bplus\b": "+",
    r"−|\bminus\b": "-",
    r"\bmod\b": "%",
    r"(\d+)!": r"factorial(\1)",
    r"\bmath\.": "",
}
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}


def _factorial(number: float) -> float:
    if not number.is_integer():
        raise ValueError(number)
    return math.factorial(int(min(number, 171)))  # 171! is already too large for a float


_FUNCTIONS: dict[str, Callable[..., float]] = {
    "abs": abs,
    "min": min,
    "max": max,
    "round": lambda number, digits=0: round(number, int(digits)),
    "factorial": _factorial,
    "ln": math.log,
    "log": lambda number, base=10: math.log(number, base),
    **{name: getattr(math, name) for name in ("sqrt", "pow", "exp", "log10", "log2", "floor", "ceil", "radians")},
    # Rounded, so that sin(pi) is 0.
    **{name: lambda angle, name=name: round(getattr(math, name)(angle), 15) for name in ("sin", "cos", "tan")},
}
_CONSTANTS = {"pi": math.pi, "π": math.pi, "e": math.e}


@tool(effect="read")
def calculate(expression: str) -> str:
    """Work out a math expression."""
    if len(expression) > _MAX_LENGTH:
        raise ToolError("That's too long for me to work out.")
    text = " ".join(expression.lower().split())
    for spelling, meaning in _SPELLINGS.items():
        text = re.sub(spelling, meaning, text)  # type: ignore[call-overload]
    try:
        if re.search(r"[^\w\s.,+*/%()-]", text):
            raise SyntaxError(text)
        return f"That's {_figure(_value(ast.parse(text.strip(), mode='eval').body))}."
    except ZeroDivisionError:
        raise ToolError("I can't divide by zero.") from None
    except OverflowError:
        raise ToolError("That number is too large for me.") from None
    except ValueError:
        raise ToolError("That has no real answer.") from None
    except (SyntaxError, TypeError, RecursionError, MemoryError):
        raise ToolError("I couldn't read that as arithmetic.") from None


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int(number) | float(number)):
            result: float = number
        case ast.Name(id=name) if name in _CONSTANTS:
            result = _CONSTANTS[name]
        case ast.UnaryOp(op=op, operand=operand) if type(op) in _OPERATORS:
            result = _OPERATORS[type(op)](_value(operand))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            result = _OPERATORS[type(op)](_value(left), _value(right))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if name in _FUNCTIONS:
            result = _FUNCTIONS[name](*map(_value, arguments))
        case _:
            raise SyntaxError(node)
    if not math.isfinite(result):
        raise OverflowError(result)
    return float(result)


def _figure(value: float) -> str:
    """As many digits as anyone wants to hear, with "about" where some were dropped."""
    exact = Decimal(f"{value + 0.0:.15g}")  # 15 digits hide binary noise, and adding 0.0 turns -0.0 into 0.0
    if exact and not -7 < exact.adjusted() < 15:
        shown = Decimal(f"{exact:.3e}")
        words = f"{shown.scaleb(-shown.adjusted()).normalize():f} times 10 to the power of {shown.adjusted()}"
    else:
        shown = round(exact, max(4, 3 - exact.adjusted()))
        words = f"{shown.normalize():,f}"
    return ("" if shown == exact else "about ") + words.replace("-", "minus ")
