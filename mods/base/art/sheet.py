"""A contact sheet, for judging the textures side by side and spotting seams."""

import math

from PIL import Image, ImageDraw

from canvas import SIZE

_COLUMNS = 9
_REPEATS = 3
_PANEL = SIZE * _REPEATS * 4
_GAP = 18
_PAGE = (34, 36, 46)
_BEHIND_CUT_OUTS = (132, 176, 216, 255)


def _panel(texture: Image.Image) -> Image.Image:
    repeats = _REPEATS if texture.size == (SIZE, SIZE) else 1
    panel = Image.new("RGBA", (texture.width * repeats, texture.height * repeats), _BEHIND_CUT_OUTS)
    for row in range(repeats):
        for column in range(repeats):
            panel.alpha_composite(texture, (column * texture.width, row * texture.height))
    zoom = _PANEL // max(panel.size)
    return panel.resize((panel.width * zoom, panel.height * zoom), Image.Resampling.NEAREST)


def contact_sheet(textures: dict[str, Image.Image]) -> Image.Image:
    pitch = _PANEL + _GAP
    rows = math.ceil(len(textures) / _COLUMNS)
    sheet = Image.new("RGB", (_COLUMNS * pitch + _GAP, rows * pitch + _GAP), _PAGE)
    pen = ImageDraw.Draw(sheet)
    for index, (name, texture) in enumerate(textures.items()):
        row, column = divmod(index, _COLUMNS)
        x, y = _GAP + column * pitch, _GAP + row * pitch
        sheet.paste(_panel(texture), (x, y))
        pen.text((x, y - 13), name)
    return sheet
