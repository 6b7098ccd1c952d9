"""Answer times as an SVG bar chart."""

from peers.report import ROWS, Groups, percentile, speedup
from peers.stacks import STACKS

COLOURS = {"sayso": "#0b7a75", "livekit": "#8d99ae", "pipecat": "#c9b79c"}
WIDTH, LEFT, RIGHT, TOP, BAR, GAP = 760, 190, 120, 64, 18, 14


def chart(groups: Groups) -> str:
    longest = max((percentile(turns, 95) or 0 for stacks in groups.values() for turns in stacks.values()), default=0)
    scale = (WIDTH - LEFT - RIGHT) / (longest or 1)
    parts = [_text(12, 22, "Seconds from the end of a question to its answer: median, with a line to p95", bold=True)]
    for place, (stack, name) in enumerate(STACKS.items()):
        parts += [_bar(LEFT + 140 * place, 34, 14, stack), _text(LEFT + 140 * place + 20, 46, name)]
    y = TOP
    for row, stacks in groups.items():
        parts.append(_text(12, y + BAR * len(stacks) / 2 + 3, ROWS[row]))
        for stack, turns in stacks.items():
            median, slow = percentile(turns, 50), percentile(turns, 95)
            if median and slow:
                ratio = speedup(stacks, stack) if stack == "sayso" else None
                label = f"{median:.2f} s" + (f" ({ratio:.1f}x)" if ratio else "")
                parts += [
                    _bar(LEFT, y, median * scale, stack),
                    f'<path d="M{LEFT + median * scale:.1f} {y + 7}H{LEFT + slow * scale:.1f}m0 -4v8" stroke="#555"/>',
                    _text(LEFT + slow * scale + 6, y + 12, label, bold=stack == "sayso"),
                ]
            y += BAR
        y += GAP
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y}" viewBox="0 0 {WIDTH} {y}">'
    background = f'<rect width="{WIDTH}" height="{y}" fill="#fff"/>'
    return "\n".join([opening, background, '<g font-family="sans-serif" font-size="13">', *parts, "</g></svg>\n"])


def _bar(x: float, y: float, length: float, stack: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{length:.1f}" height="14" fill="{COLOURS[stack]}"/>'


def _text(x: float, y: float, words: str, bold: bool = False) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" font-weight="{"bold" if bold else "normal"}">{words}</text>'
