"""A link as a QR code."""

import segno
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

# By whether the upper and the lower module are dark. The light ones are drawn, so that without
# colour the code is still the right way round on a dark terminal.
_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}
_MARGIN = 2


class QrCode(Static):
    def show(self, link: str, room: Size) -> bool:
        """Draw it as large as the room allows. False if it does not fit."""
        symbol = segno.make_qr(link, error="l")
        modules = int(symbol.symbol_size(border=_MARGIN)[0])
        if (scale := min(room.width, room.height * 2) // modules) < 1:
            return False
        rows = [list(row) for row in symbol.matrix_iter(scale, _MARGIN)]
        if len(rows) % 2:
            rows.append(rows[-1])
        pairs = (zip(rows[y], rows[y + 1], strict=True) for y in range(0, len(rows), 2))
        text = "\n".join("".join(map(_HALVES.__getitem__, line)) for line in pairs)
        # The white ground fills the gaps that many terminals leave between two lines of blocks.
        code = Content.styled(text, "#ffffff on #000000")
        self.update(code.highlight_regex("█+", style="on #ffffff"))
        return True
