"""The colours every texture shares.

Each ramp runs from dark to light, cool in its shadows and warm in its highlights. The ramps of
materials that cover whole hillsides take small steps in the middle, so that they can carry detail
up close and still look calm from afar.
"""

Colour = tuple[int, int, int, int]
Ramp = tuple[Colour, ...]

CLEAR: Colour = (0, 0, 0, 0)
WHITE: Colour = (255, 255, 255, 255)


def with_alpha(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)


def _ramp(codes: str, alpha: int = 255) -> Ramp:
    channels = (bytes.fromhex(code) for code in codes.split())
    return tuple((red, green, blue, alpha) for red, green, blue in channels)


STONE = _ramp("50525d 64666e 77787d 838487 8d8e8e 989895 a6a59e b9b6ab")
PEBBLE = _ramp("5a5254 726a68 857b77 968b83 a69b90 b7ada0")
DIRT = _ramp("593b30 6c4935 7b563c 886141 946c48 a37b52 b59068")
SAND = _ramp("ab8558 c19f6b d3b67f dec38c e4cc96 ead5a2 f2e2b6")
SNOW = _ramp("a9bbd8 c6d5e9 dde7f3 e7eef7 eff4fa fafcfe")
CLAY = _ramp("70372f 8b4336 a0503b b05d42 be6d4b cd8259")
MORTAR = _ramp("94806f ad9a84 c2b199")
WATER = _ramp("1a6fcb 1e7cd5 2488dc 3399e4 55b3ee", alpha=175)

GRASS = _ramp("37663a 477c3c 558e3e 619b41 6ca544 79b049 8abb52 a6cf64")
OAK_LEAF = _ramp("245236 2e6538 3a783b 498c3f 5ea145 7bb752")
BIRCH_LEAF = _ramp("446f38 57853c 6d9a40 85af47 9fc355 bdd76d")
PINE_LEAF = _ramp("1a403d 215044 2a614b 367453 47885c 61a069")

WOOD = _ramp("65432c 835a36 9e7142 af814b ba8d53 c59a5e d4ad71")
OAK_BARK = _ramp("3d2a23 4e3628 5f432d 705134 82613c 96744a")
BIRCH_BARK = _ramp("403c44 6a6568 a6a3a0 c8c6bf dad8ce e7e4d8 f4f0e3")
BIRCH_WOOD = _ramp("937650 ad9060 c3a772 d1b880 dbc48d e4d09c eeddb0")
PINE_BARK = _ramp("392621 4b3028 5d3b2d 6f4733 81563a 956745")
PINE_WOOD = _ramp("633a2a 804d31 9b623a ad7343 ba814b c69057 d5a56a")

GLASS = _ramp("78a5bd 9cc5d6 c3e2e9 eefafa")
BRONZE = _ramp("523322 6b4428 8c5a2e b57c38")
FLAME = _ramp("d9702a ef9533 fab943 ffd662 ffeb9a fffadb")
RED = _ramp("52202f 9f2633 cd3635 ea5540 fa8560")
YELLOW = _ramp("c98522 e8a925 f8cb32 ffe35a fff4a3")
BLUE = _ramp("37378f 405cc4 5480e3 78a6f4 b0d0fc")
MOON = _ramp("9fadd0 b8c4df d0d9eb e5ebf4 f8f9f7")
WARNING = _ramp("000000 ff00ff")
