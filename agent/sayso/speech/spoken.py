"""Turns written text into the words that a person would say."""

import contextlib
import html
import re
import unicodedata
from collections.abc import Callable

import spokenform

Rules = list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]]


def plain(text: str) -> str:
    """The text on one line, without markdown, emoji or control characters."""
    text = _apply(_MARKUP, html.unescape(text) if ";" in text else text)
    text = "".join(c for c in text if c.isspace() or not _is_unspeakable(c))
    lines = [line for line in text.splitlines() if not _RULE_OR_FENCE.fullmatch(line)]
    sentences = []
    for number, line in enumerate(lines, 1):
        line, marked = _LINE_MARK.subn("", line)
        line = _apply(_TIDY, _apply(_INLINE, line))
        # A heading or list item has no full stop of its own, and would run into the next.
        unfinished = line[-1:].isalnum() and (marked or number < len(lines))
        sentences.append(line + "." * bool(unfinished))
    return " ".join(filter(None, sentences))


def speakable(text: str, language: str = "en") -> str:
    """What to give Piper, or "" when nothing is left to say."""
    text = _apply(_DATA, plain(text))
    if _EXPANDABLE.search(text):
        text = _expand(text, language)
    text = _apply(_TIDY, _UNVOICED.sub(" ", text)).lstrip(".,:;!? ")
    return text if any(c.isalnum() for c in text) else ""


def _expand(text: str, language: str) -> str:
    english = re.match(r"en(?![a-z])", language, re.IGNORECASE)
    expanded = _apply(_ENGLISH, text) if english else text
    with contextlib.suppress(ValueError, ArithmeticError):  # a language or number it lacks; espeak still reads digits
        expanded = spokenform.prepare(expanded, language=language, use_spacy=False).spoken_text
    expanded = _apply(_ENGLISH_AFTER, expanded) if english else expanded
    # The full stop of a final abbreviation also ended the sentence.
    return expanded + "." * (text.endswith(".") and not expanded.endswith("."))


def _apply(rules: Rules, text: str) -> str:
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return text


def _rules(*rules: tuple[str, str | Callable[[re.Match[str]], str]]) -> Rules:
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


def _is_unspeakable(character: str) -> bool:
    if character in "°℃℉№\u200c":
        return False
    return unicodedata.category(character) in ("So", "Cc", "Cf", "Co", "Cs", "Cn") or bool(_EMOJI.match(character))


def _spell(code: str) -> str:
    """Character by character, with a pause between groups."""
    groups = re.findall(r"[A-Za-z0-9]+", code)
    return ", ".join(" ".join(_CHARACTERS.get(c, c) for c in group.upper()) for group in groups)


def _spell_code(match: re.Match[str]) -> str:
    return (match.groupdict().get("label") or "") + _spell(match["code"])


def _phone(match: re.Match[str]) -> str:
    if sum(c.isdigit() for c in match[0]) < 7:
        return match[0]
    return "plus " * match[0].startswith("+") + _spell(match[0])


def _address(match: re.Match[str]) -> str:
    address = re.sub(r"^(https?://)?(www\.)?|/?([?#].*)?$", "", match[0])
    return re.sub(r"[-./@_:+]", lambda mark: f" {_ADDRESS_MARKS[mark[0]]} ", address)


def _clock(match: re.Match[str]) -> str:
    hour = int(match[1])
    return f"{hour % 12 or 12}{match[2] or ''} {'AM' if hour < 12 else 'PM'}"


_DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_CHARACTERS = {str(n): word for n, word in enumerate(_DIGITS)} | {"A": "eigh"}  # espeak takes "A" for the article
_ADDRESS_MARKS = {"-": "dash", ".": "dot", "/": "slash", "@": "at", "_": "underscore", ":": "colon", "+": "plus"}
_SCALES = {"k": "thousand", "m": "million", "b": "billion", "bn": "billion"}
_SIGNS = {
    **{"+": "plus", "−": "minus", "*": "times", "x": "times", "×": "times", "/": "divided by", "÷": "divided by"},
    **{"**": "to the power of", "^": "to the power of", "=": "equals", "≈": "is about", "≠": "is not"},
    **{"<": "is less than", ">": "is more than", "<=": "is at most", "≤": "is at most"},
    **{">=": "is at least", "≥": "is at least"},
}
# The library lacks these, or drops their decimals, or says "dollars" for them, which is no use in a conversion.
_CURRENCIES = {
    **{"AUD": "Australian dollars", "BRL": "Brazilian reals", "CAD": "Canadian dollars", "CNY": "Chinese yuan"},
    **{"CZK": "Czech crowns", "DKK": "Danish kroner", "HKD": "Hong Kong dollars", "HUF": "Hungarian forints"},
    **{"IDR": "Indonesian rupiah", "ILS": "Israeli shekels", "ISK": "Icelandic kronur", "JPY": "yen"},
    **{"KRW": "South Korean won", "MXN": "Mexican pesos", "MYR": "Malaysian ringgit", "NOK": "Norwegian kroner"},
    **{"NZD": "New Zealand dollars", "PHP": "Philippine pesos", "PLN": "Polish zloty", "RON": "Romanian lei"},
    **{"SEK": "Swedish kronor", "SGD": "Singapore dollars", "THB": "Thai baht", "TRY": "Turkish lira"},
    **{"ZAR": "South African rand", "USD": "dollars", "EUR": "euros", "GBP": "pounds", "CHF": "Swiss francs"},
    **{"INR": "Indian rupees"},
}
_WITH_CENTS = ("USD", "EUR", "GBP")  # which the library reads well


def _money(match: re.Match[str]) -> str:
    amount, code = match["amount"], match["currency"]
    if code in _WITH_CENTS and not re.search(r"\.\d{3}", amount):
        return f"{amount} {code}"
    amount, name = re.sub(r"\.0+$", "", amount), _CURRENCIES[code]
    return f"{amount} {name.removesuffix('s') if amount == '1' else name}"


# Selectors, keycaps, skin tones and the few emoji that Unicode does not class as symbols.
_EMOJI = re.compile("[\ufe00-\ufe0f\u20e3\U0001f3fb-\U0001f3ff‼⁉ℹ↔⤴⤵◻-◾〰〽]")
_MARKUP = _rules(
    (r"\x1b\[[0-9;]*[A-Za-z]", ""),  # terminal colours
    (r"!?\[([^\[\]]*)\]\([^\s()]*\)", r"\1"),  # links
    (r"<br ?/?>", "\n"),
    (r"</?(?:a|b|i|u|p|em|strong|code|pre|span|div|ul|ol|li|h\d)(?: \w+=[^<>]*)?>", ""),
)
_RULE_OR_FENCE = re.compile(r"\s*(?:(?:```|~~~)\w*\s*|[-=*_|:\s]*)")
_LINE_MARK = re.compile(r"^\s*(?:(?:#{1,6}|[-*+•>]|\[[ x]\])\s+|\|)+")
# Marks need not be paired, as the text may be one clause of a longer reply.
_INLINE = _rules(
    (r"(?<=[\d)])( ?\*\*? ?)(?=[\d(])|[*`]+|~~", lambda m: m[1] if m[1] and m[1].count(" ") != 1 else ""),
    (r"(?<!\w)_+|_+(?!\w)", ""),
    (r"\|\s*$", ""),
    (r"\|", ", "),
)
_TIDY = _rules((r"\s+", " "), (r" (?=[.,:;!?](?!\w))", ""), (r"[,:;]+(?=[.,!?](?!\w))", ""), (r"^ | $", ""))
_DATA = _rules(
    (r"\[\[[^\[\]\d\"',]*\]\]", " "),  # Piper would take these as phonemes
    (r"\\[nrt](?![a-z])|\\(?=\")", " "),
    (r"(?<=\w)[\"'] ?: ?|(?<=[\"\]}]), ?", lambda m: ", " if "," in m[0] else ": "),
    (r"(?<=[{\[,:])\s*'|'(?=[}\],])|[{}\[\]\"“”]", " "),
)
_UNVOICED = re.compile(r"[*#_\\|<>^~`→←]")
_TITLE = r"(?:Mrs?|Ms|Dr|Prof|Rev|Capt|Lt|Sgt|Mt|St|Ave|Rd|Jr|Sr|Inc|Ltd|etc|vs)"
# The library takes milliseconds, and most replies hold nothing for it.
_EXPANDABLE = re.compile(rf"[\d$€£¥₹%°&@=+/№]|[A-Z]{{2}}|\.\w|\. [a-z]|\b{_TITLE}\b")

_AMOUNT = r"(?P<amount>\d[\d,]*(?:\.\d+)?)(?<!,)"
_CURRENCY = rf"(?P<currency>{'|'.join(_CURRENCIES)})"
_SIGN = "|".join(re.escape(sign) for sign in sorted(_SIGNS, key=len, reverse=True))
_LABEL = r"order|code|pin|zip|postcode|number|reference|ref|id|ticket|booking|account|invoice|tracking|extension"
_NOT_A_QUANTITY = r"(?![\w%°]|[.,:]\d|-\d\d-| (?:[A-Z]{3}\b|dollars|euros|pounds))"
_ENGLISH = _rules(
    (r"(?:https?://|www\.)\S*[\w/]|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+", _address),
    (r"\b[a-z][\w-]*\.(?:com|org|net|io|gov|edu|co\.uk)\b(?:/\S*\w)?", _address),
    (r"(?<=\w)_(?=\w)", " "),
    (r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::[\d.]*\d)?(?:Z|[+-]\d\d:\d\d)?", r"\1 at \2"),
    (r"(\d:\d\d(?: ?[AaPp][Mm])?) ?[-–] ?(?=\d\d?:\d\d)", r"\1 to "),
    (r"(?<![\d:])(00|1[3-9]|2[0-3])(?::00|(?<=00)(:\d\d))(?![\d:]| ?[AaPp]\.?[Mm])", _clock),  # not "fifteen o'clock"
    (r"\+\d[\d ()-]{6,}\d|(?<![\w.,-])(?:\(\d{3}\) ?|(?:1-)?\d{3}[-.])\d{3}[-.]\d{4}\b", _phone),
    (r"(?<![\w.,:-])(?:0\d{2,4}(?: \d{3,6}){1,2}|\d\d[1-9]-\d{4})\b", _phone),
    (r"\b(?P<code>[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b", _spell_code),  # a British postcode
    (r"(?:(?<=[Nn]umber )|(?<=[Oo]rder ))#", ""),
    (r"#(?=[A-Z]*\d)", "number "),
    (rf"(?P<label>(?i:\b(?:{_LABEL})(?: is|:)?) )(?P<code>\d{{4,}}(?:-\d+)*){_NOT_A_QUANTITY}", _spell_code),
    (r"(?P<label>\b[A-Z]{2} )(?P<code>\d{5}(?:-\d{4})?)\b(?![.,]\d)", _spell_code),  # a state and ZIP code
    (r"(?<![\w.,:/-])(?P<code>0\d{2,})\b(?![.,:]\d)", _spell_code),
    (r"\b(?P<code>(?=[A-Z-]*\d)(?=[\dA-Z-]{5})\d*[A-Z]{1,4}-?\d[A-Z\d]*(?:-[A-Z\d]+)*)\b", _spell_code),
    (r"([$€£]\d[\d.,]*)(?i:(k|m|bn?))\b", lambda m: f"{m[1]} {_SCALES[m[2].lower()]}"),
    (r"([$€£][\d.,]+) (?:USD|EUR|GBP)\b", r"\1"),
    (rf"\b{_CURRENCY} {_AMOUNT}", r"\g<amount> \g<currency>"),
    (rf"(?<![\d,.]){_AMOUNT} ?{_CURRENCY}\b", _money),
    (r"(?<!\w)[-−](?=[$€£]\d)", "minus "),
    (r"\b24/7\b", "twenty-four seven"),
    (r"(?<=\d)[eE]([-+]\d+)\b", lambda m: f" times ten to the power of {int(m[1])}"),
    (r"(?<=\d) - (?=[\d.,]+ (?!is\b|equals|x\b)[A-Za-z])", " to "),  # "5 - 10 minutes"
    (r"(?<=[\d)]) - (?=[\d(])", " minus "),
    (r"(?<=\d)([-/])(?=[\d.]+ ?=)", lambda m: " minus " if m[1] == "-" else " divided by "),
    # Without spaces "/" is a fraction or a date, and "x" part of a name.
    (rf"(?<=[\d)%])(?: ({_SIGN}) |(?![/x])({_SIGN}))(?=[-\d($€£])", lambda m: f" {_SIGNS[m[1] or m[2]]} "),
    (r"~ ?(?=[\d$€£])", "about "),
    (r"(?<=\d) ?hPa\b", " hectopascals"),
    # The library would read "5 in London" as inches and "the sun." as Sunday; a word joiner hides them from it.
    (rf"(?<!\d )\b(?!{_TITLE}\.)([A-Za-z][a-z]+)(?=\.(?: [A-Z]|$))", "\\1\u2060"),
    (r"(?<=\d )in\b(?!\. [a-z])", "i\u2060n"),
)
_ENGLISH_AFTER = _rules(
    ("\u2060", ""),
    (r"\bzero (?:dollars|euros|pounds) and ", ""),
    (r"\bA M\b", "eigh M"),
    (r" ?& ?", " and "),
)
